/** Ranks stored articles: one SQL text sums on either engine, and Java divides, rounds and orders. */
@NullMarked
package hindo.run.rank;

import org.jspecify.annotations.NullMarked;
