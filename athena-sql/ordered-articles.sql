-- Gives each article its turn. Of several articles with the same text, the one with the earliest turn counts.
-- Hashes settle what month and URL leave open, so the order of the input cannot matter. Runs on DuckDB and on Athena.
SELECT article, turn, source, "skip", url, site, month,
  min(turn) OVER (PARTITION BY site) AS site_number,
  min(turn) OVER (PARTITION BY site, month) AS part,
  min(turn) OVER (PARTITION BY fingerprint) AS first_with_body,
  min(turn) OVER (PARTITION BY wording) AS first_with_wording
FROM (
  SELECT *, row_number() OVER (ORDER BY month, url, site, fingerprint, variant, source, "skip", article) AS turn
  FROM articles
) AS numbered
