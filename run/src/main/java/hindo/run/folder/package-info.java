/** The run folder: its files, their columns, and how they are written and read. */
@NullMarked
package hindo.run.folder;

import org.jspecify.annotations.NullMarked;
