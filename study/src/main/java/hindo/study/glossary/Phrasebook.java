package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.WordForm;
import hindo.study.Occurrence;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every headword of a glossary, without its senses. It tells where a word is part of an idiom or a set compound. */
public final class Phrasebook {
    private static final int MOST_WORDS = 5;

    /** A shorter run of kana too often sounds like some headword by chance, as は and いる do like 入る. */
    private static final int SHORTEST_SOUND = 4;

    private static final Set<String> REPLACE_A_CASE = Set.of("は", "も", "の");

    /** For each spelling, its readings in hiragana with a space on either side of each. */
    private final Map<String, String> readings = new HashMap<>();

    private final Set<String> sounds = new HashSet<>();

    /** Reads a file that {@link Glossary#read} takes. */
    public static Phrasebook read(Path glossary) {
        Phrasebook book = new Phrasebook();
        Glossary.read(glossary, (spelling, reading) -> {
            book.add(spelling, reading);
            return false;
        });
        return book;
    }

    /** Adds one headword, for a caller that reads the glossary anyway. */
    public void add(String spelling, String reading) {
        String sound = Script.toHiragana(reading);
        readings.merge(spelling, " " + sound + " ", String::concat);
        if (sound.length() >= SHORTEST_SOUND) {
            sounds.add(sound);
        }
    }

    public boolean has(String spelling, String reading) {
        return readings.getOrDefault(spelling, "").contains(" " + reading + " ");
    }

    /** Whether a spelling is a headword, but not with this reading. */
    public boolean hasOnlyOtherReadings(String spelling, String reading) {
        return readings.containsKey(spelling) && !has(spelling, reading);
    }

    /** Whether a spelling is a headword, and none of its readings has this sound in it. */
    public boolean readsWithout(String spelling, String sound) {
        return !readings.getOrDefault(spelling, sound).contains(sound);
    }

    /** The headwords of several words that this word is one of. */
    public List<Phrase> around(Occurrence word) {
        List<Phrase> phrases = new ArrayList<>();
        for (int first = word.index(); first >= 0 && word.index() - first < MOST_WORDS; first--) {
            for (int last = word.index(); last - first < MOST_WORDS; last++) {
                if (last > first) {
                    find(
                            word,
                            IntStream.rangeClosed(first, last)
                                    .mapToObj(word::at)
                                    .toList(),
                            phrases);
                }
                if (word.at(last).next().isEmpty()) {
                    break;
                }
            }
            if (word.at(first).previous().isEmpty()) {
                break;
            }
        }
        return phrases;
    }

    /** An idiom is also found by its sound, since glossaries do not list every way to spell ふたを開ける. */
    private void find(Occurrence word, List<Occurrence> parts, List<Phrase> phrases) {
        // A glossary lists some passives and negatives for a special sense, which the plain inflection seldom has.
        if (word.conjugates()
                && parts.stream().skip(1).allMatch(part -> part.form().pos() == PartOfSpeech.AUXILIARY)) {
            return;
        }
        Occurrence last = parts.get(parts.size() - 1);
        String start = word.sentence()
                .substring(parts.get(0).token().begin(), last.token().begin());
        String text = readings.containsKey(start + last.written())
                ? start + last.written()
                : start + last.form().spelling();
        boolean isIdiom = isBuiltAsIdiom(parts);
        String read = readings.get(text);
        if (read != null) {
            phrases.add(new Phrase(
                    text,
                    isIdiom,
                    word.conjugates() || read.contains(word.form().reading())));
        } else if (sounds.contains(text) || (isIdiom && soundsListed(parts))) {
            phrases.add(new Phrase(text, isIdiom, true));
        }
    }

    /** Two words make an idiom if grammar joins them, as in 気になる, 打つ手 and 人知れぬ, and otherwise a compound. */
    private static boolean isBuiltAsIdiom(List<Occurrence> parts) {
        Occurrence first = parts.get(0);
        boolean isJoined =
                first.conjugates() && first.written().equals(first.form().spelling());
        int studyWords = 0;
        for (int i = 0; i < parts.size(); i++) {
            WordForm form = parts.get(i).form();
            isJoined |= form.pos() == PartOfSpeech.PARTICLE && i > 0 && i < parts.size() - 1;
            isJoined |= i > 0
                    && form.pos() == PartOfSpeech.VERB
                    && parts.get(i - 1).form().pos() == PartOfSpeech.NOUN
                    && !form.reading().equals("する");
            studyWords += form.wordClass().isStudyWord() ? 1 : 0;
        }
        return isJoined && studyWords > 1;
    }

    /** Whether some words sound like a headword, as they are or with a は, も or の put back to を, が or nothing. */
    private boolean soundsListed(List<Occurrence> parts) {
        List<String> own = parts.stream()
                .map(part -> part.form().wordClass().isStudyWord() ? part.form().reading() : part.written())
                .toList();
        if (Collections.disjoint(own, REPLACE_A_CASE)) {
            return sounds.contains(String.join("", own));
        }
        return sounds.contains(String.join("", own))
                || Stream.of("を", "が", "")
                        .map(plain -> own.stream()
                                .map(sound -> REPLACE_A_CASE.contains(sound) ? plain : sound)
                                .collect(Collectors.joining()))
                        .anyMatch(sound -> sounds.contains(sound) && sound.matches(".+[をがに].+"));
    }

    /**
     * A headword that a sentence has.
     *
     * @param text as the sentence spells it, with its last word in the dictionary form
     * @param keepsReading whether the word is read in it as it is alone; 日 in 誕生日 is not
     */
    public record Phrase(String text, boolean isIdiom, boolean keepsReading) {}
}
