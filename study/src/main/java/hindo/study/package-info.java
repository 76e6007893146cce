/**
 * What the study tools share: opening a finished run, finding a word's row in it, and reading more text as it was read.
 */
@NullMarked
package hindo.study;

import org.jspecify.annotations.NullMarked;
