package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import java.util.List;

/**
 * What a word means, with one line for each sense. The lists are empty if the glossary is of no help.
 *
 * @param pos the part of speech that the word has in its example, or else its usual one
 * @param likeliest the few senses that fit best
 * @param others the word's other ordinary senses, which are shown smaller
 * @param phrase the set phrase that the word's example has it in, with its meaning, or the empty string
 */
public record Meaning(PartOfSpeech pos, List<String> likeliest, List<String> others, String phrase) {}
