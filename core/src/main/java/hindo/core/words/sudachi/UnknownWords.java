package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.InputText;
import com.worksap.nlp.sudachi.LatticeNode;
import com.worksap.nlp.sudachi.LatticeNodeImpl;
import com.worksap.nlp.sudachi.OovProviderPlugin;
import com.worksap.nlp.sudachi.dictionary.CategoryType;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Proposes the same unknown words as Sudachi's {@code MeCabOovProviderPlugin}, from the same two files, but spells out
 * only the few that win. Every katakana character starts up to 18 of them.
 */
public final class UnknownWords extends OovProviderPlugin {
    private Category[] categories = {};

    /** The categories that propose words even where the dictionary has some. */
    private Category[] besideWords = {};

    /** Sudachi calls this by reflection. */
    public UnknownWords() {}

    @Override
    public void setUp(Grammar grammar) throws IOException {
        List<List<String>> guesses = rows("/unk.def", ",");
        List<Category> found = new ArrayList<>();
        for (List<String> row : rows("/char.def", "\\s+")) {
            Guess[] own = guesses.stream()
                    .filter(guess -> guess.get(0).equals(row.get(0)))
                    .map(guess -> new Guess(guess, grammar))
                    .toArray(Guess[]::new);
            found.add(new Category(
                    CategoryType.valueOf(row.get(0)),
                    row.get(1).equals("1"),
                    row.get(2).equals("1"),
                    Integer.parseInt(row.get(3)),
                    own));
        }
        // Ties between paths go to the node that was proposed first, so the order must be Sudachi's.
        categories = found.stream().sorted(Comparator.comparing(Category::type)).toArray(Category[]::new);
        besideWords = Arrays.stream(categories).filter(Category::always).toArray(Category[]::new);
    }

    @Override
    public int provideOOV(InputText text, int offset, long otherWords, List<LatticeNodeImpl> nodes) {
        int before = nodes.size();
        Set<CategoryType> types = text.getCharCategoryTypes(offset);
        for (Category category : otherWords == 0 ? categories : besideWords) {
            if (types.contains(category.type())) {
                propose(category, text, offset, nodes);
            }
        }
        return nodes.size() - before;
    }

    private void propose(Category category, InputText text, int offset, List<LatticeNodeImpl> nodes) {
        int longest = text.getCharCategoryContinuousLength(offset);
        if (category.wholeRun()) {
            add(category.guesses(), longest--, nodes);
        }
        for (int characters = 1; characters <= category.shortWords(); characters++) {
            int bytes = text.getCodePointsOffsetLength(offset, characters);
            if (bytes <= longest) {
                add(category.guesses(), bytes, nodes);
            }
        }
    }

    private void add(Guess[] guesses, int bytes, List<LatticeNodeImpl> nodes) {
        for (Guess guess : guesses) {
            LatticeNodeImpl node = createNode();
            node.setParameter(guess.leftId, guess.rightId, guess.cost);
            node.setWordInfo(guess.unspelled(bytes));
            nodes.add(node);
        }
    }

    /** Gives the unknown words of a path their text. */
    static void spell(InputText text, List<LatticeNode> path) {
        for (int i = 0; i < path.size(); i++) {
            LatticeNode node = path.get(i);
            if (node.isOOV() && node.getWordInfo().getSurface().isEmpty()) {
                WordInfo unspelled = node.getWordInfo();
                String word = text.getSubstring(node.getBegin(), node.getEnd());
                node.setWordInfo(new WordInfo(word, unspelled.getLength(), unspelled.getPOSId(), word, word, ""));
            }
        }
    }

    private static List<List<String>> rows(String resource, String separator) throws IOException {
        try (InputStream in = Objects.requireNonNull(OovProviderPlugin.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && Character.isUpperCase(line.charAt(0)))
                    .map(line -> List.of(line.split(separator)))
                    .toList();
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // it is read for every character
    private record Category(CategoryType type, boolean always, boolean wholeRun, int shortWords, Guess[] guesses) {}

    /** One part of speech that an unknown word may have. */
    private static final class Guess {
        private static final int USUAL_BYTES = 64;

        private final short leftId;
        private final short rightId;
        private final short cost;
        private final short partOfSpeech;
        private final WordInfo[] usual = new WordInfo[USUAL_BYTES];

        Guess(List<String> row, Grammar grammar) {
            ConnectionCosts costs = CompactDictionary.costsOf(grammar);
            leftId = costs.renumber(Short.parseShort(row.get(1)));
            rightId = costs.renumber(Short.parseShort(row.get(2)));
            cost = Short.parseShort(row.get(3));
            partOfSpeech = grammar.getPartOfSpeechId(row.subList(4, 10));
            Arrays.setAll(usual, this::ofLength);
        }

        WordInfo unspelled(int bytes) {
            return bytes < USUAL_BYTES ? usual[bytes] : ofLength(bytes);
        }

        private WordInfo ofLength(int bytes) {
            return new WordInfo("", (short) bytes, partOfSpeech, "", "", "");
        }
    }
}
