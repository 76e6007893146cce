-- The rows of block-lines.sql, as an aggregation has written them to the bucket as Parquet.
SELECT task, block, kind, line_number, form_line, article_line, sentence_line
FROM blocks
WHERE attempt = ? -- for each attempt
