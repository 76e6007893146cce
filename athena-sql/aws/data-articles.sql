-- The rows of data/articles.parquet: every stored article, and whether it counts or repeats another. Runs on DuckDB and on Athena.
SELECT articles.task, articles.position, source, nullif(url, '') AS url, articles.site, nullif(articles.month, '') AS month,
  fingerprint, articles.tokens, kept.task IS NULL AS duplicate
FROM articles
LEFT JOIN kept ON kept.task = articles.task AND kept.position = articles.position
