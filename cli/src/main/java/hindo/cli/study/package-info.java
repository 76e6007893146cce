/** The commands that work on a finished run: export, coverage and compare. */
@NullMarked
package hindo.cli.study;

import org.jspecify.annotations.NullMarked;
