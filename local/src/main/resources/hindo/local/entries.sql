-- The relation `entries` of the ranking SQL.
-- No form is -2. Only where the numbers have a gap does DuckDB join by an array, which is four times as fast.
SELECT part, word, form, occurrences, CAST(is_first AS INTEGER) AS is_first
FROM (
  SELECT part, unnest(forms) AS form, unnest(occurrences) AS occurrences, unnest(is_first) AS is_first
  FROM article_forms
  JOIN judged_articles USING (article)
)
JOIN (SELECT form, word FROM vocabulary UNION ALL BY NAME SELECT -2 AS form) USING (form)
