/** The only package that knows Sudachi. It holds all the tuning, which changes no token, behind {@link Tokenizer}. */
@NullMarked
package hindo.core.words.sudachi;

import org.jspecify.annotations.NullMarked;
