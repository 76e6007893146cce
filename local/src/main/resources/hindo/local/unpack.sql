-- DuckDB's step from the articles that count to their packed lines. The words are most of the store, so they must stream:
-- they are read from the table, since a step that is used twice is held whole, and a semi-join holds only its right side.
SELECT task, position, site, month, unnest(string_split(words, chr(10))) AS line
FROM stored_articles
SEMI JOIN kept USING (task, position)
WHERE words <> ''
