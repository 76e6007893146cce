-- Unpacks the articles. BlockFormat.java defines the lines.
SELECT task * 4294967296 + CAST(field[1] AS BIGINT) AS article, field[2] AS source, CAST(field[11] AS BIGINT) AS "skip",
  field[3] AS url, field[4] AS site, field[5] AS month, field[6] AS fingerprint, field[7] AS wording, field[8] AS variant
FROM (SELECT task, split(article_line, chr(9)) AS field FROM block_lines WHERE kind = 'ARTICLES') AS split_lines
