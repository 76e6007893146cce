-- The rows of data/counts.parquet: the words in the counted sentences of each article.
SELECT task, position, lemma, reading, class, pos, spelling, CAST(occurrences AS BIGINT) AS count, rank
FROM (SELECT task, position, unnest(forms) AS form, unnest(occurrences) AS occurrences FROM article_forms)
JOIN ranked_forms USING (form)
