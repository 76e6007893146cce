-- Parses the packed lines in `lines`, keeping their other columns. Runs on DuckDB and on Athena.
-- PackedWords.java defines the format. Each CASE tries its commonest value first.
SELECT *,
  field[1] AS lemma,
  CASE field[2] WHEN '' THEN field[1] ELSE field[2] END AS reading,
  CASE field[3] WHEN '' THEN 1 ELSE CAST(field[3] AS BIGINT) END AS occurrences,
  CASE field[5] WHEN '' THEN field[1] ELSE field[5] END AS spelling,
  CASE pos_letter
    WHEN '' THEN 'noun' WHEN 'v' THEN 'verb' WHEN 'n' THEN 'noun' WHEN 'p' THEN 'particle' WHEN 'x' THEN 'auxiliary'
    WHEN 's' THEN 'suffix' WHEN 'r' THEN 'pronoun' WHEN 'i' THEN 'i-adjective' WHEN 'a' THEN 'na-adjective'
    WHEN 'd' THEN 'adverb' WHEN 'm' THEN 'adnominal' WHEN 'c' THEN 'conjunction' WHEN 'j' THEN 'interjection'
    WHEN 'f' THEN 'prefix' WHEN 'k' THEN 'counter' WHEN 'e' THEN 'expression'
  END AS pos,
  CASE class_letter
    WHEN '' THEN 'word' WHEN 'g' THEN 'grammar' WHEN 'd' THEN 'numeral' WHEN 'p' THEN 'place' WHEN 'n' THEN 'name'
    WHEN 'l' THEN 'latin' WHEN 'u' THEN 'unknown' ELSE 'word'
  END AS class,
  -- 0 on a word's further spellings in one article, which is still one document.
  CASE substr(field[4], 3, 1) WHEN '+' THEN 0 ELSE 1 END AS is_first
FROM (
  SELECT *, substr(field[4], 1, 1) AS pos_letter, substr(field[4], 2, 1) AS class_letter
  -- The tabs stand for fields that are left out at the end, since Athena fails on a subscript past an array's end.
  FROM (SELECT *, split(concat(line, chr(9), chr(9), chr(9), chr(9)), chr(9)) AS field FROM lines) AS split_lines
) AS tagged
