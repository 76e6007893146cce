package hindo.study.phrases;

import hindo.local.CorpusScan;
import hindo.study.Spread;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Counts the sequences of N words, as they are written, with no symbol between them. A large corpus has more different
 * ones than memory holds, so a first pass counts them by their hashes alone. A hash is at least as common as any of its
 * sequences, so the second pass need count only the sequences of common hashes, and it counts those exactly.
 *
 * @param leastCount every sequence with this count or more is among the rows
 */
public record Ngrams(List<PhraseRow> rows, int leastCount) {
    public static final int LONGEST = 10;

    private static final int MOST_HASHES_COUNTED = 200_000;
    private static final int HASH_BITS = 25;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final int SYMBOL = -1;

    /** The commonest comes first. */
    public static Ngrams of(CorpusScan corpus, int length) throws IOException {
        return of(corpus, length, HASH_BITS, MOST_HASHES_COUNTED);
    }

    static Ngrams of(CorpusScan corpus, int length, int hashBits, int mostHashes) throws IOException {
        Map<String, Integer> numbers = new HashMap<>();
        int[] surfaces = corpus.forms().stream()
                .map(CorpusScan.Form::written)
                .mapToInt(form -> form.word() == null || form.surface().isEmpty()
                        ? SYMBOL
                        : numbers.computeIfAbsent(form.surface(), absent -> numbers.size()))
                .toArray();
        Passes passes = new Passes(corpus, surfaces, length, hashBits);
        char[] byHash = new char[1 << hashBits];
        passes.each(
                (article, words, begin, hash) -> byHash[hash] = (char) Math.min(byHash[hash] + 1, Character.MAX_VALUE));
        int least = leastCount(byHash, mostHashes);
        Map<Sequence, Spread> counts = new HashMap<>();
        passes.each((article, words, begin, hash) -> {
            if (byHash[hash] >= least) {
                counts.computeIfAbsent(
                                new Sequence(Arrays.copyOfRange(words, begin, begin + length), hash),
                                absent -> new Spread())
                        .add(article);
            }
        });
        String[] texts = new String[numbers.size()];
        numbers.forEach((text, number) -> texts[number] = text);
        List<PhraseRow> rows = new ArrayList<>();
        counts.forEach((sequence, spread) -> {
            if (spread.count() >= least) {
                String text = Arrays.stream(sequence.words())
                        .mapToObj(word -> texts[word])
                        .collect(Collectors.joining(" "));
                rows.add(new PhraseRow(List.of(text), "", spread.count(), spread.articles()));
            }
        });
        rows.sort(PhraseRow.COMMONEST_FIRST);
        return new Ngrams(rows, least);
    }

    /** The lowest count that no more than so many hashes reach. */
    private static int leastCount(char[] byHash, int mostHashes) {
        int[] hashes = new int[Character.MAX_VALUE + 1];
        for (char count : byHash) {
            hashes[count]++;
        }
        int least = Character.MAX_VALUE;
        for (int taken = hashes[least]; least > 1 && taken + hashes[least - 1] <= mostHashes; taken += hashes[least]) {
            least--;
        }
        return least;
    }

    @SuppressWarnings("ArrayRecordComponent") // it is read for every token
    private record Passes(CorpusScan corpus, int[] surfaces, int length, int hashBits) {
        void each(Visitor visitor) throws IOException {
            corpus.eachSentence(List.of(), sentence -> {
                int[] words = new int[sentence.forms().length];
                for (int end = 1, run = 0; end <= words.length; end++) {
                    words[end - 1] = surfaces[sentence.forms()[end - 1]];
                    run = words[end - 1] == SYMBOL ? 0 : run + 1;
                    if (run >= length) {
                        visitor.visit(sentence.article(), words, end - length, hash(words, end));
                    }
                }
            });
        }

        private int hash(int[] words, int end) {
            long hash = 0;
            for (int i = end - length; i < end; i++) {
                hash = (Long.rotateLeft(hash, hashBits) + words[i] + 1) * GOLDEN_RATIO;
            }
            return (int) (hash >>> (Long.SIZE - hashBits));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // it is compared by its content
    private record Sequence(int[] words, int hash) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Sequence sequence && Arrays.equals(words, sequence.words);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    @FunctionalInterface
    private interface Visitor {
        void visit(long article, int[] words, int begin, int hash);
    }
}
