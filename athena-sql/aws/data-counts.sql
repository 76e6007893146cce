-- The rows of data/counts.parquet: the words of each article that counts. Runs on DuckDB and on Athena.
SELECT task, position, lemma, reading, class, pos, spelling, occurrences AS count
FROM entries
