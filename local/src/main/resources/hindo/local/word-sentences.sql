-- The counted sentences that have one word. The parameters are the list of its forms, and the files of sentences and articles.
SELECT task, position, sentence, sentence_key, headline, forms, occurrences,
  source, byte_offset, byte_length, skip, url, site, month
FROM (
  SELECT *, len(list_filter(forms, lambda form: list_contains(%1$s, form))) AS occurrences
  FROM %2$s
  WHERE counted AND list_has_any(forms, %1$s)
)
JOIN %3$s USING (task, position)
