package hindo.study.examples;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.study.Occurrence;
import hindo.study.glossary.Usage;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns from the sentences that are read what is usual in them. A sentence whose words join as they do nowhere else
 * often has a typing error or an odd turn of phrase. One whose frame, its first and last few characters, comes again
 * and again is a site's stock sentence, such as ウィキペディアに…に関する記事があります。
 */
final class Habits {
    private static final int FRAME_END = 6;
    private static final int STOCK_FROM = 6;
    private static final int STOCK_SENTENCE = 80;

    /** The points for a piece of grammar, by how often it has been seen. */
    private static final int[] RARE_JOIN = {0, 22, 12, 8, 5, 3, 2, 1};

    /** The points for three words in a row, which are rarer than two even in good writing. */
    private static final int[] RARE_TRIPLE = {0, 7, 4, 2, 1};

    /** The points for two words that depend on each other, by how often they have been seen so. */
    private static final int[] RARE_PAIR = {0, 6, 3, 1};

    /** The points for a noun with no particle before a predicate, by how often that noun has been seen so. */
    private static final int[] RARE_BARE_NOUN = {0, 60, 40, 20, 10};

    /** The points for the card's own noun, by how often it has been seen with the particle that it has here. */
    private static final int[] RARE_PARTICLE = {0, 10, 5, 2};

    /** A card's word is best shown with one that it often goes with, as 認める does with 容疑, so its pair weighs more. */
    private static final int OWN_PAIR_WEIGHT = 4;

    private static final Pattern PASSIVE = Pattern.compile("[さら]?れ");
    private static final int NONE = 0;

    /** In a small text everything is rare, so rarity has its full weight only after this many sentences. */
    private static final int ENOUGH_SENTENCES = 2000;

    private static final int SENTENCE_HASHES = 1 << 27;

    /** Things are counted by their hashes in a table of fixed size. A collision changes a few points at most. */
    private final byte[] seen = new byte[1 << 24];

    /** The hashes of the sentences that have been learnt. */
    private final BitSet learnt = new BitSet();

    private int sentences;

    /** Counts the words of a sentence, but once only, or a slip that a site repeats would look like a habit. */
    Traits learn(List<Occurrence> words) {
        Traits traits = new Traits(words);
        count(traits.frame);
        int sentence = Math.floorMod(words.get(0).sentence().hashCode(), SENTENCE_HASHES);
        if (learnt.get(sentence)) {
            return traits;
        }
        learnt.set(sentence);
        sentences = Math.min(ENOUGH_SENTENCES, sentences + 1);
        IntStream.of(traits.joins).forEach(this::count);
        Stream.of(traits.pairs, traits.cases, traits.bareNouns, traits.particles)
                .flatMapToInt(IntStream::of)
                .filter(hash -> hash != NONE)
                .forEach(this::count);
        IntStream.of(traits.triples).forEach(this::count);
        return traits;
    }

    private static String frame(String sentence) {
        int end = Math.min(FRAME_END, sentence.length());
        return sentence.substring(0, end) + sentence.substring(sentence.length() - end);
    }

    /** A word in hiragana stands for itself, and any other for its part of speech and, if it conjugates, its ending. */
    private static String shape(Occurrence word) {
        String written = word.written();
        String ending = written.substring(written.length() - 1);
        boolean isHiragana = written.charAt(0) >= 'ぁ' && written.charAt(0) <= 'ゖ';
        return word.form().pos().code()
                + (isHiragana ? written : word.conjugates() && !Script.hasKanji(ending) ? ending : "");
    }

    /** Hashes a word with the nearest one that it depends on: the one before a predicate or a suffix, else the next. */
    private static int pair(Occurrence word) {
        if (!isContent(word)) {
            return NONE;
        }
        int step = isPredicate(word) || word.form().pos() == PartOfSpeech.SUFFIX ? -1 : 1;
        return partner(word, step)
                .or(() -> partner(word, -step))
                .map(other -> (word.form().lemma() + '+' + other.form().lemma()).hashCode())
                .orElse(NONE);
    }

    private static Optional<Occurrence> partner(Occurrence word, int step) {
        for (int i = word.index() + step; i >= 0 && i < word.tokens().size(); i += step) {
            if (isContent(word.at(i))) {
                return Optional.of(word.at(i));
            }
        }
        return Optional.empty();
    }

    /** Hashes a predicate with its voice and the particle before it: 案が実施される is usual, and 案が実施する a slip. */
    private static int caseFrame(Occurrence word) {
        boolean isPassive = PASSIVE.matcher(word.rest()).lookingAt();
        return word.previous()
                .filter(before -> isPredicate(word) && before.form().pos() == PartOfSpeech.PARTICLE)
                .map(particle -> (particle.written() + word.form().lemma() + isPassive).hashCode())
                .orElse(NONE);
    }

    /**
     * Hashes a noun that a predicate follows at once: 今回変わる is usual, and 戦略変わる has lost its が. A noun in kana is
     * mostly grammar, which goes so with a few predicates only, as in ことない.
     */
    private static int bareNoun(Occurrence word) {
        boolean isBare = word.form().pos() == PartOfSpeech.NOUN
                && word.isNominal()
                && word.next().filter(Occurrence::conjugates).isPresent()
                && !isPredicate(word);
        if (!isBare) {
            return NONE;
        }
        String predicate =
                Script.hasKanji(word.written()) ? "" : word.at(word.index() + 1).written();
        return (word.written() + '|' + predicate).hashCode();
    }

    /** Hashes a noun with the particle after it. */
    private static int particle(Occurrence word) {
        return word.next()
                .filter(next -> word.isNominal() && next.form().pos() == PartOfSpeech.PARTICLE)
                .map(next -> (word.form().lemma() + '/' + next.written()).hashCode())
                .orElse(NONE);
    }

    private static boolean isPredicate(Occurrence word) {
        return word.conjugates() || Usage.of(word).role() == Usage.Role.WITH_SURU;
    }

    private static boolean isContent(Occurrence word) {
        return word.form().wordClass().isStudyWord() && !word.form().reading().equals("する");
    }

    private void count(int hash) {
        seen[Math.floorMod(hash, seen.length)] = (byte) Math.min(Byte.MAX_VALUE, times(hash) + 1);
    }

    private int times(int hash) {
        return seen[Math.floorMod(hash, seen.length)];
    }

    /** What was counted of one sentence. Its points fall or rise as more sentences are learnt. */
    final class Traits {
        private final int frame;
        private final int[] joins;
        private final int[] triples;
        private final int[] pairs;
        private final int[] cases;
        private final int[] bareNouns;
        private final int[] particles;

        private Traits(List<Occurrence> words) {
            frame = frame(words.get(0).sentence()).hashCode();
            List<String> shapes = words.stream().map(Habits::shape).toList();
            joins = words.stream()
                    .map(word -> shapes.get(word.index())
                            + ' '
                            + word.next()
                                    .map(next -> shapes.get(next.index()))
                                    .orElse(word.index() + 1 < words.size() ? "、" : "。"))
                    .mapToInt(String::hashCode)
                    .toArray();
            triples = IntStream.range(0, joins.length)
                    .map(i -> (i == 0 ? 1 : Integer.reverse(joins[i - 1])) ^ joins[i])
                    .toArray();
            pairs = words.stream().mapToInt(Habits::pair).toArray();
            cases = words.stream().mapToInt(Habits::caseFrame).toArray();
            bareNouns = words.stream().mapToInt(Habits::bareNoun).toArray();
            particles = words.stream().mapToInt(Habits::particle).toArray();
        }

        int stockPoints() {
            return times(frame) >= STOCK_FROM ? STOCK_SENTENCE : 0;
        }

        /** The penalty of the sentence as an example of the word at an index. */
        int points(int index) {
            int points =
                    (OWN_PAIR_WEIGHT - 1) * rarity(pairs[index], RARE_PAIR) + rarity(particles[index], RARE_PARTICLE);
            for (int i = 0; i < joins.length; i++) {
                points += rarity(triples[i], RARE_TRIPLE)
                        + rarity(joins[i], RARE_JOIN)
                        + rarity(cases[i], RARE_JOIN)
                        + rarity(bareNouns[i], RARE_BARE_NOUN)
                        + rarity(pairs[i], RARE_PAIR);
            }
            return stockPoints() + points * sentences / ENOUGH_SENTENCES;
        }

        private int rarity(int hash, int[] pointsByTimes) {
            return hash != NONE && times(hash) < pointsByTimes.length ? pointsByTimes[Math.max(1, times(hash))] : 0;
        }
    }
}
