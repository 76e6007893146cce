/** Writes {@code report.html}. The page's template, styles and scripts are resources of this package. */
@NullMarked
package hindo.study.report;

import org.jspecify.annotations.NullMarked;
