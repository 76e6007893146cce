/** The words that a learner already has. */
@NullMarked
package hindo.study.known;

import org.jspecify.annotations.NullMarked;
