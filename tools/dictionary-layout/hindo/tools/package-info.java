/** Lays out Sudachi's dictionary for speed. {@code tools/get-dictionary} runs it. */
@NullMarked
package hindo.tools;

import org.jspecify.annotations.NullMarked;
