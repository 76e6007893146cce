-- Step 1 of the ranking. An article is a duplicate if its body equals an earlier one's, or if three quarters of its
-- body's tokens lie in long sentences that earlier articles have. Runs on DuckDB and on Athena.
-- `original` is the turn of the article that it copies, or its own turn if it is no duplicate.
SELECT *, count_if(original = turn) OVER (PARTITION BY site_number) AS site_articles
FROM (
  SELECT article, turn, site_number, part, drops_repeats,
    CASE
      WHEN first_with_body < turn THEN first_with_body
      WHEN NOT drops_repeats THEN turn
      WHEN first_with_wording < turn THEN first_with_wording
      WHEN 4 * sum(tokens) FILTER (WHERE is_copied) >= 3 * sum(tokens) FILTER (WHERE NOT is_headline)
        THEN max(first_with_sentence) FILTER (WHERE is_copied)
      ELSE turn
    END AS original
  FROM (
    SELECT *, is_long AND NOT is_headline AND first_with_sentence < turn AS is_copied
    FROM (
      SELECT article, turn, site_number, part, first_with_body, first_with_wording, is_headline, is_long, tokens,
        min(turn) OVER (PARTITION BY sentence_key) AS first_with_sentence
      FROM sentences
      RIGHT JOIN ordered_articles USING (article)
    ) AS with_first
  ) AS compared
  CROSS JOIN options
  GROUP BY article, turn, site_number, part, first_with_body, first_with_wording, drops_repeats
) AS judged
