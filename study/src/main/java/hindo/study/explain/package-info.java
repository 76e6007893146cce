/** What each token of a sentence means there: phrases, words, grammar, numbers and names. */
@NullMarked
package hindo.study.explain;

import org.jspecify.annotations.NullMarked;
