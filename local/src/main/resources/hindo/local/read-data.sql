-- Each article of a run's data/ as sentence 0, followed by its sentences. RunData.java reads the columns by position.
SELECT sentence, sentence_key, headline, long, dialogue, forms,
  source, byte_offset, coalesce(byte_length, -1), skip, coalesce(url, ''), site, coalesce(month, ''), fingerprint, wording, variant,
  tokens + repeated_tokens
FROM (SELECT *, 0 AS sentence FROM %s UNION ALL BY NAME FROM %s)
ORDER BY task, position, sentence
