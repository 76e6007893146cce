package hindo.study.examples;

import hindo.core.words.WordClass;
import hindo.study.Occurrence;
import hindo.study.Ruby;
import hindo.study.glossary.Glossary;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A sentence that has a card's word from char {@code begin} up to {@code end}. */
public record Example(String sentence, int begin, int end, List<Ruby> furigana, Origin origin) {
    /** The endings that are marked with their verb or adjective: all of 食べられなかった, but not the だろう after it. */
    private static final Set<String> ENDINGS = Set.of(
            "ます", "た", "たり", "て", "で", "てる", "でる", "ちゃう", "とく", "ない", "ず", "ぬ", "れる", "られる", "せる", "させる", "たい", "ば");

    public static Example of(Occurrence word, Glossary glossary, Origin origin) {
        return new Example(
                word.sentence(),
                word.token().begin(),
                endOf(word),
                new SentenceFurigana(glossary).of(word.sentence(), word.tokens()),
                origin);
    }

    /** Where a word ends, with its endings. */
    public static int endOf(Occurrence word) {
        Occurrence last = word;
        for (Optional<Occurrence> next = word.next().filter(Example::isEnding);
                word.conjugates() && next.isPresent();
                next = last.next().filter(Example::isEnding)) {
            last = next.get();
        }
        return last.token().end();
    }

    private static boolean isEnding(Occurrence word) {
        return word.form().wordClass() == WordClass.GRAMMAR
                && ENDINGS.contains(word.form().lemma());
    }

    /**
     * The article that a sentence is from. What is not known is the empty string.
     *
     * @param input the name of its file, as a run folder would give it
     */
    public record Origin(String url, String headline, String input) {}
}
