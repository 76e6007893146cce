-- How far each task has come, and which of its blocks count. The JSON is a TaskProgress.
SELECT task, item.json.s AS json, CAST(json_extract(item.json.s, '$.blocks') AS ARRAY(BIGINT)) AS block_ids
FROM items
WHERE kind = 'tasks'
