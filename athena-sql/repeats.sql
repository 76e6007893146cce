-- The 1,000 repeated sentences that the most articles have, each with the article where it counts. Runs on DuckDB and on Athena.
SELECT site, articles, tokens, url, source, "skip", sentence
FROM (
  SELECT min(turn) AS turn, min_by(sentence, turn * 10000000 + sentence) AS sentence, max(holders) AS articles,
    sum(CASE WHEN counts THEN 0 ELSE tokens END) AS tokens
  FROM judged_sentences
  WHERE scope IS NOT NULL AND holders > 1
  GROUP BY sentence_key, scope
) AS repeated
JOIN ordered_articles USING (turn)
WHERE tokens > 0
ORDER BY articles DESC, turn, sentence
LIMIT 1000
