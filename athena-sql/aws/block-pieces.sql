-- The pieces of the blocks that count. A block that no marker names is from an attempt that died or was overtaken.
-- A marker fits into an item, so it names fewer than 2^15 blocks. They are dealt to the slices in turn.
SELECT (task * blocks + nth_block) % {slices} AS slice, task, block_id, task * 32768 + nth_block AS block, kind,
  CAST(split_part(item.pk.s, '/', 4) AS BIGINT) AS first_line, item.text.s AS text
FROM items
JOIN (
  SELECT task, block_id, nth_block, cardinality(block_ids) AS blocks
  FROM markers CROSS JOIN UNNEST(block_ids) WITH ORDINALITY AS named (block_id, nth_block)
) AS named_blocks USING (task, block_id)
