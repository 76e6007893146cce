/** What a learner has done on the reading page, in one SQLite file. */
@NullMarked
package hindo.study.record;

import org.jspecify.annotations.NullMarked;
