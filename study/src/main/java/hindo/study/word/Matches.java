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
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every place in a corpus where a pattern begins, tallied in one pass. */
final class Matches {
    private static final int MOST_FILLINGS = 400_000;

    final Spread total = new Spread();
    final Map<String, Long> byMonth = new TreeMap<>();
    final Map<String, Long> bySite = new TreeMap<>();
    final Collocates collocates;
    final LineSample lines;

    private final List<Form> forms;
    private final BitSet[] places;
    private final int[] openPlaces;

    /** The number of each form's word, which is its rank, or for an other word the negative of that. */
    private final int[] words;

    private final Map<Long, Spread> byArticle = new HashMap<>();
    private final Map<List<Integer>, Filling> fillings = new HashMap<>();

    Matches(CorpusScan corpus, WordPattern pattern, WordProfile.Request request) throws IOException {
        forms = corpus.forms();
        words = forms.stream().mapToInt(form -> form.rank() - form.otherRank()).toArray();
        places = pattern.places().stream().map(this::formsOf).toArray(BitSet[]::new);
        openPlaces = IntStream.range(0, places.length)
                .filter(i -> pattern.places().get(i).isOpen())
                .toArray();
        collocates = new Collocates(words, request.window());
        lines = new LineSample(forms, request.lines());
        corpus.eachSentence(List.of(places), this::search);
        corpus.eachArticle(article -> {
            Spread found = byArticle.get(article.article());
            if (found != null) {
                byMonth.merge(article.month(), found.count(), Long::sum);
                bySite.merge(article.site(), found.count(), Long::sum);
                lines.place(article);
            }
        });
    }

    private BitSet formsOf(WordPattern.Place place) {
        BitSet taken = new BitSet();
        for (int form = 0; form < forms.size(); form++) {
            taken.set(form, place.takes().test(forms.get(form)));
        }
        return taken;
    }

    private void search(StoredSentence sentence) {
        int[] numbers = sentence.forms();
        Spread inArticle = null;
        for (int begin = 0; begin + places.length <= numbers.length; begin++) {
            int matched = 0;
            while (matched < places.length && places[matched].get(numbers[begin + matched])) {
                matched++;
            }
            if (matched == places.length) {
                inArticle = inArticle != null
                        ? inArticle
                        : byArticle.computeIfAbsent(sentence.article(), article -> new Spread());
                total.add(sentence.article());
                collocates.add(sentence, begin, begin + matched);
                lines.offer(sentence, begin, begin + matched, inArticle.count());
                inArticle.add(sentence.article());
                addFilling(sentence, begin);
            }
        }
    }

    private void addFilling(StoredSentence sentence, int begin) {
        if (openPlaces.length == 0) {
            return;
        }
        List<Integer> key = new ArrayList<>(openPlaces.length);
        for (int place : openPlaces) {
            key.add(words[sentence.forms()[begin + place]]);
        }
        fillings.computeIfAbsent(
                        key,
                        absent -> new Filling(
                                IntStream.of(openPlaces)
                                        .mapToObj(place -> forms.get(sentence.forms()[begin + place]))
                                        .toList(),
                                new Spread()))
                .spread()
                .add(sentence.article());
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
