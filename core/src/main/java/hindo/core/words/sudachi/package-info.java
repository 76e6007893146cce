/** The only package that knows Sudachi. It holds all the tuning behind {@link Tokenizer}, and gives stock tokens. */
@NullMarked
package hindo.core.words.sudachi;

import org.jspecify.annotations.NullMarked;
