/** How much of a text a list covers. */
@NullMarked
package hindo.study.coverage;

import org.jspecify.annotations.NullMarked;
