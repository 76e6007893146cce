/** A run as a frequency dictionary for Yomitan, the pop-up dictionary. */
@NullMarked
package hindo.study.yomitan;

import org.jspecify.annotations.NullMarked;
