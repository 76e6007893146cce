/** The page on which a learner reads articles, served or as one file, and the cards that are made from it. */
@NullMarked
package hindo.study.reading;

import org.jspecify.annotations.NullMarked;
