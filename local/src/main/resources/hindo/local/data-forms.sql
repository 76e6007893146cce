-- The rows of data/forms.parquet. A form that only duplicates or repeats have may be in no list.
SELECT form, vocabulary.lemma, vocabulary.reading, CAST(class AS word_class) AS class,
  CAST(pos AS part_of_speech) AS pos, spelling, ranks.word,
  CASE WHEN family = 'word' THEN rank END AS rank,
  CASE WHEN family <> 'word' THEN rank END AS other_rank
FROM vocabulary
LEFT JOIN ranks ON ranks.lemma = vocabulary.lemma AND ranks.reading = vocabulary.reading
  AND family = CASE class WHEN 'place' THEN 'word' ELSE class END
