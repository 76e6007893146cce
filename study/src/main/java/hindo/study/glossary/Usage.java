package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.WordForm;
import hindo.study.Occurrence;
import java.util.Optional;
import java.util.Set;

/**
 * What a sentence shows of a word's sense.
 *
 * @param argument the noun that a particle ties to a verb or an adjective: 時間 in 時間をかける
 */
public record Usage(PartOfSpeech pos, Role role, Optional<WordForm> argument) {
    private static final Set<String> CASE_PARTICLES = Set.of("を", "が", "に", "は", "も");
    private static final Set<String> LIGHT_VERBS = Set.of("する", "できる", "いたす");
    private static final Set<String> TE = Set.of("て", "で");
    private static final Set<String> HELPERS_IN_KANJI = Set.of("くださる", "いただく", "ほしい", "もらう");

    /** The part that a word plays, beyond its part of speech. */
    public enum Role {
        PLAIN,
        /** A noun made a verb, as in 対応する. */
        WITH_SURU,
        /** The end of a compound: 撮影中, 読み切る. */
        SUFFIX,
        /** The start of a compound: 系列会社. */
        PREFIX,
        /** A word after a number: 3列. */
        COUNTER,
        /** A word after a verb in its て form: 食べている. */
        HELPER,
        /** A noun that qualifies a predicate with no particle: 絶対行く. */
        ADVERB,
        TRANSITIVE,
        INTRANSITIVE
    }

    /** The usage of a word of which only the part of speech is known. */
    static Usage of(PartOfSpeech pos) {
        return new Usage(pos, roleOf(pos), Optional.empty());
    }

    public static Usage of(Occurrence word) {
        PartOfSpeech pos = word.form().pos();
        if (!word.conjugates()) {
            return new Usage(pos, roleOfUninflected(word), Optional.empty());
        }
        Optional<Occurrence> particle = word.previous().filter(before -> CASE_PARTICLES.contains(before.written()));
        return new Usage(
                pos,
                roleOfInflected(word),
                particle.flatMap(Occurrence::previous)
                        .map(Occurrence::form)
                        .filter(form -> form.wordClass().isStudyWord()));
    }

    /**
     * What usages of one kind share. Japanese leaves out objects and subjects, and joins nouns, so freely that those do
     * not make a kind.
     */
    public Usage kind() {
        boolean isMarked =
                role == Role.COUNTER || role == Role.HELPER || (role == Role.SUFFIX && pos != PartOfSpeech.NOUN);
        return new Usage(pos, isMarked ? role : Role.PLAIN, Optional.empty());
    }

    private static Role roleOf(PartOfSpeech pos) {
        return switch (pos) {
            case SUFFIX -> Role.SUFFIX;
            case PREFIX -> Role.PREFIX;
            case COUNTER -> Role.COUNTER;
            default -> Role.PLAIN;
        };
    }

    private static Role roleOfUninflected(Occurrence word) {
        PartOfSpeech pos = word.form().pos();
        if ((word.isNominal() || pos == PartOfSpeech.COUNTER) && pos != PartOfSpeech.PREFIX && word.followsNumeral()) {
            return Role.COUNTER;
        }
        if (pos != PartOfSpeech.NOUN) {
            return roleOf(pos);
        }
        if (word.next()
                .filter(next -> LIGHT_VERBS.contains(next.form().reading()))
                .isPresent()) {
            return Role.WITH_SURU;
        }
        if (!word.followsNominal() && word.next().filter(Occurrence::conjugates).isPresent()) {
            return Role.ADVERB;
        }
        return word.followsNominal() ? Role.SUFFIX : word.precedesNominal() ? Role.PREFIX : Role.PLAIN;
    }

    private static Role roleOfInflected(Occurrence word) {
        WordForm before = word.previous().map(Occurrence::form).orElse(null);
        if (before != null
                && before.pos() == PartOfSpeech.PARTICLE
                && TE.contains(before.lemma())
                && word.at(word.index() - 1).previous().filter(Usage::takesTe).isPresent()) {
            // A helper is written in kana; 歩いて行く and 比べて見る are two actions.
            return Script.hasKanji(word.written())
                            && !HELPERS_IN_KANJI.contains(word.form().reading())
                    ? Role.PLAIN
                    : Role.HELPER;
        }
        if (word.previous().filter(Occurrence::conjugates).isPresent()
                && !word.sentence().startsWith("く", word.token().begin() - 1)) {
            return Role.SUFFIX;
        }
        return word.form().pos() == PartOfSpeech.VERB ? transitivity(word) : Role.PLAIN;
    }

    private static boolean takesTe(Occurrence word) {
        return word.conjugates() || word.form().pos() == PartOfSpeech.AUXILIARY;
    }

    /** Looks back through the verb's clause. A passive has が where its active has を, and so tells nothing. */
    private static Role transitivity(Occurrence verb) {
        Role role = Role.PLAIN;
        for (int i = verb.index() - 1; i >= 0 && verb.at(i).form().pos() != PartOfSpeech.VERB; i--) {
            String written = verb.at(i).written();
            if (written.equals("を")) {
                return Role.TRANSITIVE;
            }
            role = written.equals("が") ? Role.INTRANSITIVE : role;
        }
        return verb.rest().startsWith("れ") || verb.rest().startsWith("られ") ? Role.PLAIN : role;
    }
}
