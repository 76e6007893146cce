package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.InputText;
import com.worksap.nlp.sudachi.LatticeNode;
import com.worksap.nlp.sudachi.LatticeNodeImpl;
import com.worksap.nlp.sudachi.OovProviderPlugin;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.CategoryType;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.Lexicon;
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
import org.jspecify.annotations.Nullable;

/**
 * Proposes the unknown words that the two plugins of Sudachi's default settings do, from the same two files. Every
 * katakana character starts up to 18 of them, so this leaves out those that cannot win, and spells out only the
 * winners.
 */
public final class UnknownWords extends OovProviderPlugin {
    /** What those settings make of a character that starts no other word, as a row of {@code unk.def}. */
    private static final String LAST_RESORT = "DEFAULT,5968,5968,3857,補助記号,一般,*,*,*,*";

    /** The setting that names the system dictionary, whose entries' ids Sudachi does not show to a plugin. */
    static final String SYSTEM_FILE = "systemFile";

    private @Nullable Lexicon lexicon;
    private Guess[] lastResort = {};
    private Category[] categories = {};

    /** The categories that propose words even where the dictionary has some. */
    private Category[] besideWords = {};

    /** Sudachi calls this by reflection. */
    public UnknownWords() {}

    @Override
    public void setUp(Grammar grammar) throws IOException {
        List<List<String>> guesses = rows("/unk.def", ",");
        lexicon = BinaryDictionary.loadSystem(settings.getString(SYSTEM_FILE)).getLexicon();
        lastResort = new Guess[] {new Guess(List.of(LAST_RESORT.split(",")), grammar)};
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
            if (types.contains(category.type()) && !types.contains(CategoryType.NOOOVBOW)) {
                propose(category, text, offset, nodes, before);
            }
        }
        if (otherWords == 0 && nodes.size() == before) {
            add(lastResort, text.getWordCandidateLength(offset), null, nodes);
        }
        return nodes.size() - before;
    }

    /** The nodes before index {@code listed} end with the dictionary's entries at this offset, the longest last. */
    private void propose(Category category, InputText text, int offset, List<LatticeNodeImpl> nodes, int listed) {
        int longest = text.getCharCategoryContinuousLength(offset);
        if (category.wholeRun()) {
            add(category.guesses(), longest, cheapestEntry(nodes, listed, offset, offset + longest), nodes);
            longest--;
        }
        for (int characters = 1; characters <= category.shortWords(); characters++) {
            int bytes = text.getCodePointsOffsetLength(offset, characters);
            if (bytes <= longest) {
                add(category.guesses(), bytes, cheapestEntry(nodes, listed, offset, offset + bytes), nodes);
            }
        }
    }

    private static @Nullable LatticeNode cheapestEntry(List<LatticeNodeImpl> nodes, int listed, int begin, int end) {
        LatticeNode cheapest = null;
        for (int i = listed - 1; i >= 0; i--) {
            LatticeNode node = nodes.get(i);
            if (node.getBegin() != begin || node.getEnd() < end) {
                break;
            }
            boolean ofSystem = node.getEnd() == end && node.getDictionaryId() == 0;
            if (ofSystem && (cheapest == null || node.getPathCost() < cheapest.getPathCost())) {
                cheapest = node;
            }
        }
        return cheapest;
    }

    private void add(Guess[] guesses, int bytes, @Nullable LatticeNode entry, List<LatticeNodeImpl> nodes) {
        Lexicon system = Objects.requireNonNull(lexicon);
        short id = entry == null ? 0 : system.getLeftId(entry.getWordId());
        // A compound has the ids of its first and last parts, and is not compared.
        LatticeNode rival = entry != null && id == system.getRightId(entry.getWordId()) ? entry : null;
        for (Guess guess : guesses) {
            if (rival == null || !guess.alwaysLosesTo(id, rival.getPathCost())) {
                LatticeNodeImpl node = createNode();
                guess.fill(node, bytes);
                nodes.add(node);
            }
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
}
