-- The relation `entries` of the ranking SQL.
SELECT part, word, form, occurrences, CAST(is_first AS INTEGER) AS is_first
FROM (
  SELECT part, unnest(forms) AS form, unnest(occurrences) AS occurrences, unnest(is_first) AS is_first
  FROM article_forms
  JOIN judged_articles USING (article)
)
JOIN vocabulary USING (form)
