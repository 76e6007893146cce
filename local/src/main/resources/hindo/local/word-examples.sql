-- One sentence from each of some articles that have the word, the same ones every time. WordUsage reads the columns.
-- Articles far into a file that cannot be entered in the middle come last, since they are slow to read again.
SELECT source, byte_offset, coalesce(byte_length, -1), skip, coalesce(url, ''), coalesce(month, ''), sentence, sentence_key
FROM (
  SELECT task, position, sentence, sentence_key, headline FROM word_sentences JOIN articles USING (task, position)
  ORDER BY skip // 2000, headline, hash(sentence_key) LIMIT 20000
)
JOIN articles USING (task, position)
QUALIFY row_number() OVER (PARTITION BY task, position ORDER BY headline, hash(sentence_key), sentence) = 1
ORDER BY skip // 2000, headline, hash(sentence_key), task, position
LIMIT %s
