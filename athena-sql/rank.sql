-- One row for each form of each word, with its word's totals, a word's rows together. Runs on DuckDB and on Athena.
-- Ranking.java reads these columns by position, chooses what each word shows, and puts the words in order.
-- With f a word's count, v its count in a part, n that part's size and N the corpus's, the adjusted frequency is
-- sum(min(v * N, f * n)) / N. Only the sum is taken here, in exact integers: the engines divide and print doubles differently.
-- Athena computes and bills a step anew at each use, so `entries` is read once and summed two ways: by form, and by part.
-- The rows by part have no form, and add up to the word's totals, which a window then copies to the rows of its forms.
SELECT lemma, reading, CASE class WHEN 'place' THEN 'word' ELSE class END AS family, class, pos, spelling,
  occurrences, documents, sites, adjusted_times_n
FROM (
  SELECT word, form, sum(v) AS occurrences,
    max(sum(documents)) OVER (PARTITION BY word) AS documents,
    max(count(DISTINCT site_number)) OVER (PARTITION BY word) AS sites,
    max(sum(least(CAST(v AS DECIMAL(19, 0)) * corpus_tokens, CAST(f AS DECIMAL(19, 0)) * part_tokens)))
      OVER (PARTITION BY word) AS adjusted_times_n
  FROM (
    SELECT *, CAST(sum(v) OVER (PARTITION BY word, form) AS BIGINT) AS f
    FROM (
      SELECT word, form, part, CAST(sum(occurrences) AS BIGINT) AS v, CAST(sum(is_first) AS BIGINT) AS documents
      FROM entries
      GROUP BY GROUPING SETS ((word, form), (word, part))
    ) AS summed
  ) AS with_count
  LEFT JOIN (
    SELECT part, site_number, CAST(sum(tokens) AS DECIMAL(19, 0)) AS part_tokens,
      CAST(sum(sum(tokens)) OVER () AS DECIMAL(19, 0)) AS corpus_tokens
    FROM judged_sentences
    WHERE counts
    GROUP BY part, site_number
  ) AS part_sizes USING (part)
  GROUP BY word, form
) AS totals
JOIN vocabulary USING (form)
ORDER BY totals.word
