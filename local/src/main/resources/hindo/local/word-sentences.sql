-- The counted sentences that have one word. The parameters are the file of sentences, a test of `forms` for the word,
-- and the same test of one `form`.
SELECT task, position, sentence, sentence_key, headline, forms, len(list_filter(forms, lambda form: %3$s)) AS occurrences
FROM %1$s
WHERE counted AND (%2$s)
