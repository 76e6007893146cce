package hindo.study.glossary;

import java.util.List;

/**
 * What a card says that its word means.
 *
 * @param lines one for each sense; none if the glossary is of no help
 * @param derived whether the glossary lacks the word itself, and the lines explain it by its parts or a related word
 */
public record Meaning(List<String> lines, boolean derived) {}
