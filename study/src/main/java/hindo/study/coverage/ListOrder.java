package hindo.study.coverage;

import hindo.run.folder.WordRow;

/** The two orders of a list. */
public enum ListOrder {
    /** By count. */
    RANK,
    /** By count adjusted for how evenly the word is spread. */
    STUDY;

    /** A row's place in this order, from 1. */
    public int place(WordRow row) {
        return this == RANK ? row.rank() : row.studyRank();
    }
}
