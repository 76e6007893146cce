/** One word of a run in depth: its row, its rates, its neighbours and its sentences. */
@NullMarked
package hindo.study.word;

import org.jspecify.annotations.NullMarked;
