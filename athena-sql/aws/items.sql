-- One run's items in one export of the table. Key.java defines the keys.
SELECT item,
  CASE item.pk.s WHEN 'runs' THEN 'run' ELSE split_part(item.pk.s, '/', 2) END AS kind,
  try_cast(item.sk.s AS BIGINT) AS task,
  try_cast(split_part(item.pk.s, '/', 3) AS BIGINT) AS block_id
FROM table_export
WHERE export_id = ? -- for each export
  AND CASE item.pk.s WHEN 'runs' THEN item.id.s ELSE split_part(item.pk.s, '/', 1) END = ? -- for each run
