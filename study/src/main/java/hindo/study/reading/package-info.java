/** The page on which a learner reads articles, easiest first, and the deck of their unknown words. */
@NullMarked
package hindo.study.reading;

import org.jspecify.annotations.NullMarked;
