/** From a word in a text, or one that a learner typed, to its row in a run's list. */
@NullMarked
package hindo.study.lookup;

import org.jspecify.annotations.NullMarked;
