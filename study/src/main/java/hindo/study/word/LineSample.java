package hindo.study.word;

import hindo.core.CodePointOrder;
import hindo.local.CorpusScan.Form;
import hindo.local.CorpusScan.Origin;
import hindo.local.CorpusScan.StoredSentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Chooses the lines of a concordance from matches that go by, and keeps no more than it needs. */
public final class LineSample {
    /** Body text comes before any headline. */
    private static final long AFTER_THE_BODY = Integer.MAX_VALUE;

    private static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparingLong(Candidate::turn).thenComparingLong(Candidate::lot);

    private final List<Form> forms;
    private final Wanted wanted;
    private final SplittableRandom lots;
    private final PriorityQueue<Candidate> chosen = new PriorityQueue<>(BEST_FIRST.reversed());
    private final Map<Long, Origin> origins = new HashMap<>();
    private long offered;

    LineSample(List<Form> forms, Wanted wanted) {
        this.forms = forms;
        this.wanted = wanted;
        lots = new SplittableRandom(wanted.seed().orElse(0));
    }

    /** Offers the match from form {@code begin} up to {@code end}, which has so many before it in its article. */
    void offer(StoredSentence sentence, int begin, int end, long earlierInArticle) {
        long turn = wanted.seed().isPresent() ? 0 : sentence.headline() ? AFTER_THE_BODY : earlierInArticle;
        Candidate candidate = new Candidate(sentence, begin, end, offered++, turn, lots.nextLong());
        // A word with no character of its own, as 会社 has none in ㈱, makes no line.
        if ((chosen.size() < wanted.most() || BEST_FIRST.compare(candidate, chosen.element()) < 0)
                && !text(sentence, begin, end).isEmpty()) {
            chosen.add(candidate);
            if (chosen.size() > wanted.most()) {
                chosen.remove();
            }
        }
    }

    /** Notes where an article with a match is from. */
    void place(Origin article) {
        origins.put(article.article(), article);
    }

    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (Candidate line : chosen.stream()
                .sorted(Comparator.comparingLong(Candidate::number))
                .toList()) {
            StoredSentence sentence = line.sentence();
            Origin origin = Objects.requireNonNull(origins.get(sentence.article()));
            lines.add(new Line(
                    text(sentence, 0, line.begin()),
                    text(sentence, line.begin(), line.end()),
                    text(sentence, line.end(), sentence.forms().length),
                    origin.url().isEmpty() ? origin.source() : origin.url(),
                    origin.month()));
        }
        Function<Line, String> key = switch (wanted.order()) {
            case DATE -> Line::month;
            case LEFT -> line -> new StringBuilder(line.before()).reverse().toString();
            case RIGHT -> Line::after;
        };
        return lines.stream()
                .map(line -> Map.entry(key.apply(line), line))
                .sorted(Map.Entry.comparingByKey(CodePointOrder::compare))
                .map(Map.Entry::getValue)
                .toList();
    }

    private String text(StoredSentence sentence, int begin, int end) {
        StringBuilder text = new StringBuilder();
        for (int i = begin; i < end; i++) {
            text.append(forms.get(sentence.forms()[i]).written().surface());
        }
        return text.toString();
    }

    /** What the chosen lines are sorted by. The left context is read from the match outwards. */
    public enum Order {
        DATE,
        LEFT,
        RIGHT
    }

    /**
     * The lines that are asked for.
     *
     * @param seed draws every match with the same chance. Without one, each article gives a line before any gives two
     */
    public record Wanted(int most, Order order, OptionalLong seed) {}

    /**
     * A sentence, cut before and after the match.
     *
     * @param origin its article's address, or else the name of its file
     * @param month its article's month, or the empty string
     */
    public record Line(String before, String match, String after, String origin, String month) {}

    private record Candidate(StoredSentence sentence, int begin, int end, long number, long turn, long lot) {}
}
