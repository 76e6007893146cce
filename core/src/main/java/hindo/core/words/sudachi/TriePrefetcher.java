package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.DoubleArrayLexicon;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads ahead the parts of the dictionary that a sentence will need, so that they are in the processor's cache.
 *
 * <p>Sudachi walks its trie from one character at a time, and each step waits for memory. Here the walks from all
 * characters advance together, without branches, so the waits overlap. Nothing read here affects a token. It depends on
 * the layout of the dictionary file, which its test holds against Sudachi's own look-up.
 */
final class TriePrefetcher {
    private static final int DEEPEST_BYTE = 12;
    private static final int LABEL = 0x800000FF;
    private static final int HAS_LEAF_BIT = 8;

    private final IntBuffer trie;
    private final Tables tables;

    private final int[] positions = new int[Tokenizer.LONGEST_SENTENCE];
    private final int[] nodes = new int[Tokenizer.LONGEST_SENTENCE];
    private final int[] units = new int[Tokenizer.LONGEST_SENTENCE];
    private final int[] leaves = new int[Tokenizer.LONGEST_SENTENCE * 4 + 1];
    private int leafCount;

    TriePrefetcher(Tables tables) {
        this.tables = tables;
        trie = tables.lexicon().getTrieArray();
    }

    void prefetch(String text) {
        int[] ids = firstWordIds(text);
        for (int i = 0; i < ids.length; i++) {
            // The result is stored only so that the compiler keeps the read.
            leaves[i] = tables.lexicon().getCost(ids[i]);
        }
    }

    /** Finds the first word id of each stretch of up to four kanji or kana that the dictionary has. */
    int[] firstWordIds(String text) {
        byte[] key = text.getBytes(StandardCharsets.UTF_8);
        int root = childOffset(trie.get(0));
        int walks = 0;
        // A kanji or kana has three bytes, and the steps for its first two are always in the cache.
        for (int i = 0; i + 2 < key.length && walks < positions.length; i++) {
            if ((key[i] & 0xF0) == 0xE0) {
                int node = follow(follow(root, key[i] & 0xFF), key[i + 1] & 0xFF);
                positions[walks] = i + 2;
                nodes[walks] = node;
                walks += node == 0 ? 0 : 1;
            }
        }
        leafCount = 0;
        for (int depth = 2; depth < DEEPEST_BYTE && walks > 0 && leafCount + walks < leaves.length; depth++) {
            walks = step(key, walks);
        }
        for (int i = 0; i < leafCount; i++) {
            leaves[i] = trie.get(leaves[i]) & Integer.MAX_VALUE;
        }
        for (int i = 0; i < leafCount; i++) {
            // A list is its length in one byte, and then its ids.
            leaves[i] = tables.file().getInt(tables.idListsAt() + leaves[i] + 1);
        }
        return Arrays.copyOf(leaves, leafCount);
    }

    /** Advances every walk by a byte, notes the words that end there, and returns how many walks go on. */
    private int step(byte[] key, int walks) {
        for (int i = 0; i < walks; i++) {
            nodes[i] ^= key[positions[i]] & 0xFF;
            units[i] = trie.get(nodes[i]);
        }
        int alive = 0;
        int found = leafCount;
        for (int i = 0; i < walks; i++) {
            int unit = units[i];
            int position = positions[i];
            int matches = (unit & LABEL) == (key[position] & 0xFF) ? 1 : 0;
            int children = nodes[i] ^ childOffset(unit);
            leaves[found] = children;
            found += matches & (unit >>> HAS_LEAF_BIT);
            nodes[alive] = children;
            positions[alive] = position + 1;
            alive += matches & ((position + 1 - key.length) >>> 31);
        }
        leafCount = found;
        return alive;
    }

    /** Returns the node that a byte leads to, or 0 if there is none. */
    private int follow(int node, int label) {
        int unit = trie.get(node ^ label);
        return (unit & LABEL) == label ? node ^ label ^ childOffset(unit) : 0;
    }

    private static int childOffset(int unit) {
        return (unit >>> 10) << ((unit & (1 << 9)) >>> 6);
    }

    /** The system lexicon, and where its file has the lists of word ids that the trie's leaves point to. */
    record Tables(DoubleArrayLexicon lexicon, ByteBuffer file, int idListsAt) {
        static Tables of(ByteBuffer file, BinaryDictionary system) {
            int trieAt = system.getDictionaryHeader().storageSize()
                    + system.getGrammar().storageSize();
            return new Tables(system.getLexicon(), file, trieAt + Integer.BYTES * (file.getInt(trieAt) + 2));
        }
    }
}
