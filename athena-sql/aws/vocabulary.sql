-- Each form of the run, once.
SELECT form, lemma, reading, class, pos, spelling
FROM forms
WHERE place = form
