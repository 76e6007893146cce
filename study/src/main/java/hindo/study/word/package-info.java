/** One word, phrase or pattern of a run in depth: its rates, its neighbours and its sentences. */
@NullMarked
package hindo.study.word;

import org.jspecify.annotations.NullMarked;
