-- Each marker, and whether the export holds every piece of the blocks that it names. An export can miss the last writes.
SELECT json, cardinality(array_except(block_ids, coalesce(whole_block_ids, ARRAY[]))) = 0 AS is_whole
FROM markers
LEFT JOIN (
  SELECT task, array_agg(block_id) AS whole_block_ids
  FROM (
    SELECT task, block_id
    FROM items
    WHERE block_id IS NOT NULL
    GROUP BY task, block_id
    HAVING count(*) = max(CAST(item.pieces.n AS BIGINT))
  ) AS whole_blocks
  GROUP BY task
) AS by_task USING (task)
