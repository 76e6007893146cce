package hindo.study.word;

import hindo.core.UnusableInputException;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Sentence;
import hindo.core.words.SurfaceForm;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import hindo.local.CorpusScan.Form;
import hindo.run.folder.WordRow;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What stands in each of some neighbouring places of a sentence: one word, a phrase, or a pattern such as 手 を [verb].
 */
record WordPattern(List<Place> places) {
    private static final int MOST_PLACES = 20;
    private static final Pattern PART = Pattern.compile("(?U)[*＊]|[\\[［][^\\]］]*[\\]］]?|[^\\s*＊\\[［]+");
    private static final Pattern SYNTAX = Pattern.compile("(?U)[\\s*＊\\[［]");

    /** A phrase that is typed in the past tense or politely stands for all its forms. */
    private static final Set<String> ENDINGS = Set.of("た", "ます");

    private static final Set<WordClass> NO_NOUNS = Set.of(WordClass.NUMERAL, WordClass.LATIN, WordClass.UNKNOWN);
    private static final Map<String, Predicate<WordForm>> KINDS = kinds();

    private static Map<String, Predicate<WordForm>> kinds() {
        Map<String, Predicate<WordForm>> kinds = new TreeMap<>();
        for (PartOfSpeech pos : PartOfSpeech.values()) {
            kinds.put(pos.label(), word -> word.pos() == pos && !NO_NOUNS.contains(word.wordClass()));
        }
        for (WordClass wordClass : WordClass.values()) {
            kinds.put(wordClass.label(), word -> word.wordClass() == wordClass);
        }
        kinds.put(
                "adjective", word -> word.pos() == PartOfSpeech.I_ADJECTIVE || word.pos() == PartOfSpeech.NA_ADJECTIVE);
        return kinds;
    }

    /** Whether a text has spaces, stars or brackets, and so is no single word. */
    static boolean isPattern(String text) {
        return SYNTAX.matcher(text).find();
    }

    static WordPattern of(WordRow row) {
        boolean isStudied = row.wordClass().isStudyWord();
        return new WordPattern(
                List.of(new Place(form -> row.rank() == (isStudied ? form.rank() : form.otherRank()), false)));
    }

    /** @throws UnusableInputException if a bracket names no kind of word, or the pattern is too long */
    static WordPattern parse(String text, WordRule rule) {
        List<Place> places = new ArrayList<>();
        for (String part : PART.matcher(text).results().map(MatchResult::group).toList()) {
            if (SYNTAX.matcher(part).lookingAt()) {
                places.add(open(part));
            } else {
                addWords(part, rule, places);
            }
            if (places.size() > MOST_PLACES) {
                throw new UnusableInputException("A phrase or pattern may have at most " + MOST_PLACES + " words");
            }
        }
        if (places.isEmpty()) {
            throw new UnusableInputException("Give a word, a phrase or a pattern to look for");
        }
        return new WordPattern(places);
    }

    private static Place open(String part) {
        String name = folded(part).replaceAll("[\\[\\]\\s]", "").replace('_', '-');
        Predicate<WordForm> kind = name.equals("*") ? word -> true : KINDS.get(name);
        if (kind == null) {
            throw new UnusableInputException("%s is no kind of word. Between [ and ], put one of %s"
                    .formatted(part, String.join(", ", KINDS.keySet())));
        }
        return new Place(
                form -> form.written().word() != null
                        && kind.test(form.written().word()),
                true);
    }

    /** Only the last word of a run of text may inflect. */
    private static void addWords(String text, WordRule rule, List<Place> places) {
        List<SurfaceForm> forms = new ArrayList<>(new Sentence(text, rule.tokens(text), false).forms());
        while (forms.size() > 1 && isEnding(forms.get(forms.size() - 1).word())) {
            forms.remove(forms.size() - 1);
        }
        for (int i = 0; i < forms.size(); i++) {
            SurfaceForm typed = forms.get(i);
            String surface = folded(typed.surface());
            boolean inflects = i == forms.size() - 1;
            places.add(new Place(
                    form -> isSameWord(typed, form.written(), inflects) || isWritten(form.written(), surface, inflects),
                    false));
        }
    }

    private static boolean isEnding(@Nullable WordForm word) {
        return word != null && word.wordClass() == WordClass.GRAMMAR && ENDINGS.contains(word.lemma());
    }

    /** A study word may be spelled otherwise. Grammar must be written as typed: the な of 静かな is a form of だ. */
    private static boolean isSameWord(SurfaceForm typed, SurfaceForm form, boolean inflects) {
        WordForm wanted = typed.word();
        WordForm word = form.word();
        return wanted != null
                && word != null
                && wanted.lemma().equals(word.lemma())
                && wanted.identity().equals(word.identity())
                && (wanted.wordClass() != WordClass.GRAMMAR
                        || (inflects && typed.surface().equals(wanted.spelling())))
                && (inflects || typed.reading().equals(form.reading()));
    }

    /** Out of its sentence a word may be misread, so whatever is written just so is taken too. */
    private static boolean isWritten(SurfaceForm form, String text, boolean inflects) {
        return folded(form.surface()).equals(text)
                || (inflects && form.word() != null && form.word().spelling().equals(text));
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** One place. It is open if it has a star or a kind of word, and what fills it is then listed. */
    record Place(Predicate<Form> takes, boolean isOpen) {}
}
