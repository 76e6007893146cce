package hindo.study.word;

import hindo.core.UnusableInputException;
import hindo.local.CorpusScan;
import hindo.local.CorpusScan.Form;
import hindo.local.CorpusScan.StoredSentence;
import hindo.study.Spread;
import hindo.study.word.WordProfile.Filler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every place in a corpus where a pattern begins, tallied in one pass. */
final class Matches {
    private static final int MOST_FILLINGS = 400_000;

    final Spread total = new Spread();
    final Map<String, Long> byMonth = new TreeMap<>();
    final Map<String, Long> bySite = new TreeMap<>();
    final Collocates collocates;
    final LineSample lines;

    private final List<Form> forms;
    private final List<WordPattern.Place> places;
    private final BitSet spaces = new BitSet();
    private final BitSet voicingVerbs = new BitSet();

    /** For each place and form, how many places from there the form fills. */
    private final byte[][] fills;

    /** For each place, the forms that fill it only after a verb that voices them, as で does for て. */
    private final List<BitSet> voiced;

    /** The forms in the open places of the match that is being tried. */
    private final int[] filling;

    /** The number of each form's word, which is its rank, or for an other word the negative of that. */
    private final int[] words;

    private final Map<Long, Spread> byArticle = new HashMap<>();
    private final Map<List<Integer>, Filling> fillings = new HashMap<>();

    Matches(CorpusScan corpus, WordPattern pattern, WordProfile.Request request) throws IOException {
        forms = corpus.forms();
        words = forms.stream().mapToInt(form -> form.rank() - form.otherRank()).toArray();
        places = pattern.places();
        filling =
                new int[(int) places.stream().filter(WordPattern.Place::isOpen).count()];
        fills = new byte[places.size()][forms.size()];
        voiced = Stream.generate(BitSet::new).limit(places.size()).toList();
        collocates = new Collocates(words, request.window());
        lines = new LineSample(forms, request.lines());
        corpus.eachSentence(fitForms(), this::search);
        corpus.eachArticle(article -> {
            Spread found = byArticle.get(article.article());
            if (found != null) {
                byMonth.merge(article.month(), found.count(), Long::sum);
                bySite.merge(article.site(), found.count(), Long::sum);
                lines.place(article);
            }
        });
    }

    /** Works out {@link #fills}, and returns for each place the forms that can stand over it. */
    private List<BitSet> fitForms() {
        List<BitSet> over = Stream.generate(BitSet::new).limit(places.size()).toList();
        for (int form = 0; form < forms.size(); form++) {
            Form stored = forms.get(form);
            String letters = WordPattern.folded(stored.written().surface());
            Optional<Form> unvoiced = VoicedEndings.unvoiced(stored.written())
                    .map(ending -> new Form(ending, stored.headword(), stored.rank(), stored.otherRank()));
            voicingVerbs.set(form, VoicedEndings.voicesItsEnding(stored.written()));
            spaces.set(form, !letters.isEmpty() && letters.isBlank());
            for (int place = 0; place < places.size(); place++) {
                ToIntBiFunction<Form, String> fit = places.get(place).fills();
                fills[place][form] = (byte) fit.applyAsInt(stored, letters);
                if (fills[place][form] == 0 && unvoiced.isPresent()) {
                    fills[place][form] = (byte) fit.applyAsInt(
                            unvoiced.get(), unvoiced.get().written().surface());
                    voiced.get(place).set(form);
                }
                for (int filled = 0; filled < fills[place][form]; filled++) {
                    over.get(place + filled).set(form);
                }
            }
        }
        return over;
    }

    private void search(StoredSentence sentence) {
        int[] numbers = sentence.forms();
        Spread inArticle = null;
        for (int begin = 0; begin < numbers.length; begin++) {
            int end = fills[0][numbers[begin]] > 0 ? endOfMatch(numbers, begin) : -1;
            if (end > 0) {
                inArticle = inArticle != null
                        ? inArticle
                        : byArticle.computeIfAbsent(sentence.article(), article -> new Spread());
                total.add(sentence.article());
                collocates.add(sentence, begin, end);
                lines.offer(sentence, begin, end, inArticle.count());
                inArticle.add(sentence.article());
                addFilling(sentence.article());
            }
        }
    }

    /** Where a match ends that begins at a form, or -1 if there is none. Spaces within it are passed over. */
    private int endOfMatch(int[] sentence, int begin) {
        int at = begin;
        for (int place = 0, open = 0; place < fills.length; at++) {
            int filled = at < sentence.length ? filled(place, sentence, at) : 0;
            if (filled == 0 && (at == sentence.length || !spaces.get(sentence[at]))) {
                return -1;
            }
            if (filled > 0 && places.get(place).isOpen()) {
                filling[open++] = sentence[at];
            }
            place += filled;
        }
        return at;
    }

    private int filled(int place, int[] sentence, int at) {
        boolean isVoicedWithoutCause =
                voiced.get(place).get(sentence[at]) && (at == 0 || !voicingVerbs.get(sentence[at - 1]));
        return isVoicedWithoutCause ? 0 : fills[place][sentence[at]];
    }

    private void addFilling(long article) {
        if (filling.length == 0) {
            return;
        }
        List<Integer> key = new ArrayList<>(filling.length);
        for (int form : filling) {
            key.add(words[form]);
        }
        fillings.computeIfAbsent(
                        key,
                        absent -> new Filling(
                                IntStream.of(filling).mapToObj(forms::get).toList(), new Spread()))
                .spread()
                .add(article);
        if (fillings.size() > MOST_FILLINGS) {
            throw new UnusableInputException(String.format(
                    Locale.ROOT,
                    "The pattern is filled in over %,d ways. Put a word in one more place, or use hindo phrases --ngrams",
                    MOST_FILLINGS));
        }
    }

    /** What fills the open places, the commonest first. */
    List<Filler> fillers() {
        return fillings.values().stream()
                .map(filling -> new Filler(
                        filling.forms().stream().map(Form::headword).collect(Collectors.joining(" ")),
                        filling.forms().stream().map(Matches::reading).collect(Collectors.joining(" ")),
                        filling.spread().count(),
                        filling.spread().articles()))
                .sorted(Comparator.comparingLong(Filler::count)
                        .reversed()
                        .thenComparing(Filler::words)
                        .thenComparing(Filler::reading))
                .toList();
    }

    private static String reading(Form form) {
        return form.written().word() == null ? "" : form.written().word().reading();
    }

    private record Filling(List<Form> forms, Spread spread) {}
}
