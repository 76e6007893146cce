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
import java.util.function.ToIntBiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A word, a phrase, or a pattern such as 手 を [verb], as a row of places. An open place takes one word. Any other place
 * is one typed letter, since the corpus may cut a text otherwise than it is cut alone: に ついて is the one word について.
 */
record WordPattern(List<Place> places) {
    private static final int MOST_PLACES = 60;
    private static final Pattern PART = Pattern.compile("(?U)[*＊]|[\\[［][^\\]］]*[\\]］]?|[^\\s*＊\\[［][^*＊\\[［]*");
    private static final Pattern SYNTAX = Pattern.compile("(?U)[\\s*＊\\[［]");

    /** These count as nouns in a list only for want of a better part of speech. */
    private static final Set<WordClass> WITHOUT_PART_OF_SPEECH =
            Set.of(WordClass.NUMERAL, WordClass.LATIN, WordClass.UNKNOWN);

    private static final Map<String, Predicate<WordForm>> KINDS = kinds();

    private static Map<String, Predicate<WordForm>> kinds() {
        Map<String, Predicate<WordForm>> kinds = new TreeMap<>();
        for (PartOfSpeech pos : PartOfSpeech.values()) {
            kinds.put(pos.label(), word -> word.pos() == pos && !WITHOUT_PART_OF_SPEECH.contains(word.wordClass()));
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
        return new WordPattern(List.of(new Place(
                (form, letters) -> row.rank() == (isStudied ? form.rank() : form.otherRank()) ? 1 : 0, false)));
    }

    /** @throws UnusableInputException if a bracket names no kind of word, or the pattern is too long */
    static WordPattern parse(String text, WordRule rule) {
        List<Place> places = new ArrayList<>();
        for (String part : PART.matcher(text).results().map(MatchResult::group).toList()) {
            if (places.size() + part.replaceFirst("^[\\[［].*", "*").length() > MOST_PLACES) {
                throw new UnusableInputException(
                        "A phrase or pattern may have at most " + MOST_PLACES + " letters and open places");
            }
            if (SYNTAX.matcher(part).lookingAt()) {
                places.add(open(part));
            } else {
                addLetters(part.replaceAll("(?U)\\s", ""), rule, places);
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
                (form, letters) -> form.written().word() != null
                                && kind.test(form.written().word())
                        ? 1
                        : 0,
                true);
    }

    /** A form is taken if it is written as the next letters are, or is the word that they spell. */
    private static void addLetters(String typed, WordRule rule, List<Place> places) {
        List<SurfaceForm> forms = new Sentence(typed, rule.tokens(typed), false).forms();
        String text = forms.stream().map(form -> folded(form.surface())).collect(Collectors.joining());
        int at = 0;
        for (SurfaceForm word : forms) {
            int length = folded(word.surface()).length();
            for (int i = 0; i < length; i++) {
                String rest = text.substring(at++);
                boolean beginsWord = i == 0;
                places.add(new Place(
                        (form, letters) -> {
                            // The な of 静かな is a form of だ, but no one who types だ means it.
                            if (form.written().word() != null
                                    && form.written().word().spelling().equals(rest)
                                    && !rest.equals("だ")) {
                                return rest.length();
                            }
                            int asWord = beginsWord && isSameWord(word, form.written(), length == rest.length())
                                    ? length
                                    : 0;
                            return Math.max(asWord, rest.startsWith(letters) ? letters.length() : 0);
                        },
                        false));
            }
        }
    }

    /** A study word may be spelled otherwise. The last one of a text may inflect, if it is in its dictionary form. */
    private static boolean isSameWord(SurfaceForm typed, SurfaceForm form, boolean isLast) {
        WordForm wanted = typed.word();
        WordForm word = form.word();
        return wanted != null
                && word != null
                && wanted.wordClass() != WordClass.GRAMMAR
                && wanted.lemma().equals(word.lemma())
                && wanted.identity().equals(word.identity())
                && ((isLast && typed.surface().equals(wanted.spelling()))
                        || typed.reading().equals(form.reading()));
    }

    static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /**
     * One place. It is open if it has a star or a kind of word, and what fills it is then listed.
     *
     * @param fills how many places from here a form fills, given its {@link #folded} surface; 0 if it does not fit
     */
    record Place(ToIntBiFunction<Form, String> fills, boolean isOpen) {}
}
