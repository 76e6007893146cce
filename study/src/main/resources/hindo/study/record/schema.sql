-- The record of reading, in format 1. A word is known by its lemma and reading, and a time is in UTC.
CREATE TABLE IF NOT EXISTS known (
  lemma TEXT NOT NULL, reading TEXT NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (lemma, reading));
-- `senses`, `other_senses` and `furigana` have one item to a line; the last is a begin, an end and a reading, parted by spaces.
-- A begin or an end counts UTF-16 units of the sentence. A pick that is undone keeps its row, and is no longer wanted.
CREATE TABLE IF NOT EXISTS picked (
  number INTEGER PRIMARY KEY AUTOINCREMENT, lemma TEXT NOT NULL, reading TEXT NOT NULL, class TEXT NOT NULL, pos TEXT NOT NULL,
  word TEXT NOT NULL, senses TEXT NOT NULL, other_senses TEXT NOT NULL, phrase TEXT NOT NULL, sentence TEXT NOT NULL,
  begins INTEGER NOT NULL, ends INTEGER NOT NULL, furigana TEXT NOT NULL, url TEXT NOT NULL, headline TEXT NOT NULL, file TEXT NOT NULL,
  is_wanted INTEGER NOT NULL DEFAULT 1, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, UNIQUE (lemma, reading));
-- `place` counts the UTF-16 units of the text above the screen.
CREATE TABLE IF NOT EXISTS articles (
  id TEXT PRIMARY KEY, is_read INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL DEFAULT 0, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
-- The names are `furigana`, `secret`, `port` and `taken`, which is the number of the last pick that was downloaded.
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = 1;
