package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Sentence;
import hindo.core.words.SurfaceForm;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.study.Kana;
import hindo.study.glossary.SortedTable.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds a sentence's compounds and idioms. A phrase is the longest run of words that begins with a study word, has
 * another, and spells a headword of the glossary, with its last word in any inflection. Threads may share one.
 */
public final class PhraseMatcher {
    /** A shorter run of kana too often sounds like some headword by chance. */
    private static final int SHORTEST_KANA = 4;

    private static final Set<String> LEMMAS_OF_ARU = Set.of("有る", "或る");
    private static final Set<String> GRAMMAR_BEFORE_ARU = Set.of("が", "の", "で", "に", "も", "だ");

    private final Glossary glossary;

    /** Most of the search is for a phrase's first word, and a corpus has few different ones. */
    private final Map<String, Prefix> byFirstWord = new ConcurrentHashMap<>();

    public PhraseMatcher(Glossary glossary) {
        this.glossary = glossary;
    }

    /** Lists the phrases among a sentence's words and symbols, in order. They do not overlap. */
    public List<Match> find(List<SurfaceForm> sentence) {
        List<Match> matches = new ArrayList<>();
        for (int first = 0; first + 1 < sentence.size(); first++) {
            Match match = mayBegin(sentence, first) ? longest(sentence, first) : null;
            if (match != null) {
                matches.add(match);
                first = match.last();
            }
        }
        return matches;
    }

    /** The same with each phrase's place in the sentence's text. */
    public List<Placed> find(Sentence sentence) {
        List<SurfaceForm> forms = sentence.forms();
        int[] begins = new int[forms.size() + 1];
        for (int i = 0; i < forms.size(); i++) {
            begins[i + 1] = begins[i] + forms.get(i).surface().length();
        }
        return find(forms).stream()
                .map(match -> new Placed(begins[match.first()], begins[match.last() + 1], match.text(), match.entry()))
                .toList();
    }

    /** A word that leans on the one before it begins nothing: the 月 of 3月末, and the いる of ている間. */
    private static boolean mayBegin(List<SurfaceForm> sentence, int index) {
        WordForm word = sentence.get(index).word();
        WordForm before = wordAt(sentence, index - 1);
        if (word == null || !word.wordClass().isStudyWord() || before == null) {
            return word != null && word.wordClass().isStudyWord();
        }
        return switch (word.pos()) {
            case SUFFIX, COUNTER -> false;
            case NOUN ->
                before.wordClass() != WordClass.NUMERAL && !(word.spelling().length() == 1 && isNominal(before));
            // 余裕のある人 has the verb ある, whatever the word rule takes it for.
            default ->
                !isHelper(sentence, index)
                        && !(LEMMAS_OF_ARU.contains(word.lemma()) && GRAMMAR_BEFORE_ARU.contains(before.lemma()));
        };
    }

    private static @Nullable WordForm wordAt(List<SurfaceForm> sentence, int index) {
        return index >= 0 && index < sentence.size() ? sentence.get(index).word() : null;
    }

    /** Whether a word is the いる of ている or the like, which is written in kana. */
    private static boolean isHelper(List<SurfaceForm> sentence, int index) {
        WordForm word = wordAt(sentence, index);
        WordForm before = wordAt(sentence, index - 1);
        return word != null
                && before != null
                && (before.lemma().equals("て") || (before.lemma().equals("で") && isVerb(wordAt(sentence, index - 2))))
                && word.pos() == PartOfSpeech.VERB
                && !Script.hasKanji(word.spelling());
    }

    private static boolean isVerb(@Nullable WordForm word) {
        return word != null && word.pos() == PartOfSpeech.VERB;
    }

    private static boolean isNominal(WordForm word) {
        return word.pos() == PartOfSpeech.NOUN
                || word.pos() == PartOfSpeech.PREFIX
                || word.pos() == PartOfSpeech.SUFFIX;
    }

    private @Nullable Match longest(List<SurfaceForm> sentence, int first) {
        Match longest = null;
        Prefix prefix = byFirstWord.computeIfAbsent(
                sentence.get(first).surface(),
                surface -> new Prefix(glossary.bySpelling(), glossary.bySound()).followedBy(surface));
        int studyWords = 1;
        for (int last = first + 1; last < sentence.size() && !prefix.isEmpty(); last++) {
            SurfaceForm form = sentence.get(last);
            WordForm word = form.word();
            if (word == null) {
                break;
            }
            studyWords += word.wordClass().isStudyWord() ? 1 : 0;
            Prefix asWritten = prefix.followedBy(form.surface());
            // 気をつけている has the verb 気をつける, and not the greeting 気をつけて.
            if (studyWords > 1 && !isHelper(sentence, last + 1) && !onlyMakesPolite(sentence, last, longest)) {
                boolean inflected = inflects(word) && !form.surface().equals(word.spelling());
                Match match = inflected ? match(sentence, first, last, prefix.followedBy(word.spelling()), true) : null;
                if (match == null && !(inflected && takesEnding(sentence, last))) {
                    match = match(sentence, first, last, asWritten, false);
                }
                longest = match == null ? longest : match;
            }
            prefix = asWritten;
        }
        return longest;
    }

    /** After other words, 行ってきます is the verb 行ってくる, and not the greeting. */
    private static boolean onlyMakesPolite(List<SurfaceForm> sentence, int index, @Nullable Match verb) {
        return verb != null
                && verb.last() == index - 1
                && wordAt(sentence, verb.first() - 1) != null
                && Objects.requireNonNull(wordAt(sentence, index)).lemma().equals("ます");
    }

    /** The で, に and な that count as forms of だ are particles to a glossary. */
    private static boolean inflects(WordForm word) {
        return word.pos() == PartOfSpeech.VERB
                || word.pos() == PartOfSpeech.I_ADJECTIVE
                || (word.pos() == PartOfSpeech.AUXILIARY && !word.lemma().equals("だ"));
    }

    /** A stem with no ending can be the end of a noun, as in 日焼け止め. */
    private static boolean takesEnding(List<SurfaceForm> sentence, int index) {
        WordForm next = wordAt(sentence, index + 1);
        return next != null
                && (next.pos() == PartOfSpeech.AUXILIARY || next.lemma().equals("て"));
    }

    private @Nullable Match match(List<SurfaceForm> sentence, int first, int last, Prefix whole, boolean inflected) {
        if (whole.spelled().exactRow() < 0 && whole.sounded().exactRow() < 0) {
            return null;
        }
        List<SurfaceForm> forms = new ArrayList<>(sentence.subList(first, last + 1));
        List<WordForm> words =
                forms.stream().map(form -> Objects.requireNonNull(form.word())).toList();
        if (isOneWordInflected(words)) {
            return null;
        }
        if (inflected) {
            WordForm end = words.get(last - first);
            forms.set(last - first, SurfaceForm.of(end.spelling(), end));
        }
        String text = forms.stream().map(SurfaceForm::surface).collect(Collectors.joining());
        String sound = Kana.unvoiced(forms.stream().map(SurfaceForm::reading).collect(Collectors.joining()));
        // The word rule often misreads the parts of a compound, but seldom the words of an idiom.
        boolean isCompound = words.stream().allMatch(PhraseMatcher::isNominal);
        // 気をつけて is a greeting only where it is all that is said.
        boolean standsApart = !inflected && wordAt(sentence, first - 1) == null && wordAt(sentence, last + 1) == null;
        List<Entry> entries =
                Script.isAllHiragana(text) ? inKana(text, whole.sounded()) : glossary.entries(whole.spelled());
        Optional<Entry> best = entries.stream()
                .filter(entry -> isCompound || Kana.unvoiced(entry.reading()).equals(sound))
                .filter(entry -> entry.senses().stream()
                        .anyMatch(sense -> !sense.isMarginal()
                                && (standsApart || !sense.tags().contains("int"))))
                .min(Comparator.comparing(
                                (Entry entry) -> !Kana.unvoiced(entry.reading()).equals(sound))
                        .thenComparing(entry -> !entry.common()));
        return best.map(entry -> new Match(first, last, text, entry)).orElse(null);
    }

    private List<Entry> inKana(String text, Rows sounded) {
        return glossary.entries(sounded).stream()
                .filter(entry ->
                        text.length() >= SHORTEST_KANA && entry.reading().equals(text))
                .filter(entry -> entry.isUsuallyKana()
                        || entry.senses().stream()
                                .anyMatch(sense -> sense.tags().contains("exp")))
                .toList();
    }

    /** A glossary lists お店, 高さ and 安定した, which are one word with an honorific or an ending. */
    private static boolean isOneWordInflected(List<WordForm> words) {
        List<String> lemmas = words.stream()
                .filter(word -> word.wordClass().isStudyWord())
                .map(WordForm::lemma)
                .toList();
        return words.get(words.size() - 1).pos() == PartOfSpeech.PREFIX
                || (lemmas.size() == 2
                        && (lemmas.get(0).equals("御")
                                || List.of("さ", "為る").contains(words.get(1).lemma())));
    }

    /** The headwords that begin with some words, by their spellings and by their readings. */
    private record Prefix(Rows spelled, Rows sounded) {
        Prefix followedBy(String text) {
            return new Prefix(spelled.followedBy(Glossary.narrow(text)), sounded.followedBy(text));
        }

        boolean isEmpty() {
            return spelled.isEmpty() && sounded.isEmpty();
        }
    }

    /**
     * A phrase, from form {@code first} of its sentence to {@code last} inclusive.
     *
     * @param text as the sentence spells it, with its last word in the dictionary form
     */
    public record Match(int first, int last, String text, Entry entry) {}

    /** A phrase, from char {@code begin} of its sentence up to {@code end}. */
    public record Placed(int begin, int end, String text, Entry entry) {}
}
