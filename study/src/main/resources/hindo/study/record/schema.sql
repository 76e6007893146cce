-- The record of reading, in format 1. A word is known by its lemma and reading, and a time is in UTC.
CREATE TABLE IF NOT EXISTS known (
  lemma TEXT NOT NULL, reading TEXT NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (lemma, reading));
-- `word` is as the sentence spells it, and `begins` counts the UTF-16 units before it.
CREATE TABLE IF NOT EXISTS picked (
  lemma TEXT NOT NULL, reading TEXT NOT NULL, word TEXT NOT NULL, sentence TEXT NOT NULL, begins INTEGER NOT NULL,
  url TEXT NOT NULL, headline TEXT NOT NULL, file TEXT NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (lemma, reading));
-- `place` counts the UTF-16 units of the text above the screen.
CREATE TABLE IF NOT EXISTS articles (
  id TEXT PRIMARY KEY, is_read INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL DEFAULT 0, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = 1;
