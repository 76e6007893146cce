/** English meanings from JMdict or EDICT: finding the file, reading it, and choosing a word's senses. */
@NullMarked
package hindo.study.glossary;

import org.jspecify.annotations.NullMarked;
