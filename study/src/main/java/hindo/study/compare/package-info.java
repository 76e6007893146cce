/** The words that set one run apart from another. */
@NullMarked
package hindo.study.compare;

import org.jspecify.annotations.NullMarked;
