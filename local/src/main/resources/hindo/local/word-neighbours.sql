-- Counts each study word in the word's sentences. The parameters are what to count, the file of forms, and a test of `rank`.
SELECT rank, count(%s)
FROM (SELECT rowid AS sentence_id, unnest(forms) AS form FROM word_sentences)
JOIN (SELECT form, rank FROM %s WHERE %s) USING (form)
GROUP BY rank
