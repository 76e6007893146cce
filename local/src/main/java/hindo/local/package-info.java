/** The embedded engine: DuckDB holds a run's articles while it is under way. */
@NullMarked
package hindo.local;

import org.jspecify.annotations.NullMarked;
