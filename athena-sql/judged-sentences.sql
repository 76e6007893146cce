-- Steps 2 and 3 of the ranking, among the articles that are no duplicates. Runs on DuckDB and on Athena.
-- A long sentence counts only in the first article that has it, on any site. A short one counts only in the first
-- article of its site, if 5 of the site's articles have it, and at least one in 10,000. Short dialogue always counts.
-- An article without words has one row, in which `sentence` is null.
SELECT article, turn, original, site_number, part, sentence, sentence_key, scope, tokens, holders,
  original = turn AND NOT (
    drops_repeats AND scope IS NOT NULL AND nth_holder > 1
    AND (is_long OR (holders >= 5 AND holders * 10000 >= site_articles))) AS counts
FROM (
  SELECT *, max(nth_holder) OVER (PARTITION BY sentence_key, scope) AS holders
  FROM (
    SELECT *, dense_rank() OVER (PARTITION BY sentence_key, scope ORDER BY turn) AS nth_holder
    FROM (
      -- The scope says where repeats are looked for: 0 is the whole run, another number a site, and null nowhere.
      SELECT article, turn, original, site_number, part, site_articles, drops_repeats, sentence, sentence_key, is_long,
        coalesce(tokens, 0) AS tokens,
        CASE WHEN original <> turn THEN NULL WHEN is_long THEN 0 WHEN NOT is_dialogue THEN site_number END AS scope
      FROM sentences
      RIGHT JOIN judged_articles USING (article)
    ) AS scoped
  ) AS numbered
) AS with_holders
