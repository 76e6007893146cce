/** Cuts an article into sentences, and gives each the key by which its repeats are recognized. */
@NullMarked
package hindo.core.sentence;

import org.jspecify.annotations.NullMarked;
