/** A run's compounds, idioms and n-grams, which are found in its corpus when they are asked for. */
@NullMarked
package hindo.study.phrases;

import org.jspecify.annotations.NullMarked;
