/** Takes a run from its tasks to its finished folder. */
@NullMarked
package hindo.run;

import org.jspecify.annotations.NullMarked;
