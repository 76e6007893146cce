-- The totals of each part, which is one site in one month. Runs on DuckDB and on Athena.
-- A duplicate is booked to the part of the article that it copies.
SELECT site, month, count_if(original = turn) AS articles, count_if(original <> turn) AS duplicates, sum(tokens) AS tokens,
  sum(repeated_sentences) AS repeated_sentences, sum(repeated_tokens) AS repeated_tokens
FROM (
  SELECT turn, original, tokens, repeated_sentences, repeated_tokens,
    first_value(site) OVER (PARTITION BY original ORDER BY turn) AS site,
    first_value(month) OVER (PARTITION BY original ORDER BY turn) AS month
  FROM (
    SELECT turn, original,
      sum(CASE WHEN counts THEN tokens ELSE 0 END) AS tokens,
      sum(CASE WHEN original = turn AND NOT counts THEN 1 ELSE 0 END) AS repeated_sentences,
      sum(CASE WHEN original = turn AND NOT counts THEN tokens ELSE 0 END) AS repeated_tokens
    FROM judged_sentences
    GROUP BY turn, original
  ) AS totals
  JOIN ordered_articles USING (turn)
) AS booked
GROUP BY site, month
