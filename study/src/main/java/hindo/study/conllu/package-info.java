/** A run's corpus in CoNLL-U, for other tools. */
@NullMarked
package hindo.study.conllu;

import org.jspecify.annotations.NullMarked;
