/** A run's words as an Anki deck. */
@NullMarked
package hindo.study.anki;

import org.jspecify.annotations.NullMarked;
