/** Example sentences for cards, from real articles. */
@NullMarked
package hindo.study.examples;

import org.jspecify.annotations.NullMarked;
