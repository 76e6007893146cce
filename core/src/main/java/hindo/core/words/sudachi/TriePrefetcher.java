package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import hindo.core.words.sudachi.CompactDictionary.CachedLexicon;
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
    private static final int DEEPEST_BYTE = 15;
    private static final int LABEL = 0x800000FF;
    private static final int HAS_LEAF_BIT = 8;

    private final ByteBuffer file;
    private final IntBuffer trie;
    private final int idLists;
    private final CachedLexicon lexicon;

    private final int[] positions = new int[Tokenizer.LONGEST_SENTENCE];
    private final int[] nodes = new int[Tokenizer.LONGEST_SENTENCE];
    private final int[] units = new int[Tokenizer.LONGEST_SENTENCE];
    private final int[] leaves = new int[Tokenizer.LONGEST_SENTENCE * 4 + 1];
    private int leafCount;

    /** The lexicon is a double-array trie, then a list of word ids for each of its leaves. */
    TriePrefetcher(ByteBuffer file, BinaryDictionary dictionary) {
        lexicon = (CachedLexicon) dictionary.getLexicon();
        this.file = file;
        trie = dictionary.getLexicon().getTrieArray();
        int trieAt = dictionary.getDictionaryHeader().storageSize()
                + dictionary.getGrammar().storageSize();
        idLists = trieAt + Integer.BYTES * (file.getInt(trieAt) + 2);
    }

    void prefetch(String text) {
        int[] ids = firstWordIds(text);
        for (int i = 0; i < ids.length; i++) {
            // The result is stored only so that the compiler keeps the read.
            leaves[i] = lexicon.prefetch(ids[i]);
        }
    }

    /** Finds the first word id of each stretch of up to five kanji or kana that the dictionary has. */
    int[] firstWordIds(String text) {
        byte[] key = text.getBytes(StandardCharsets.UTF_8);
        int root = childOffset(trie.get(0));
        int walks = 0;
        for (int i = 0; i < key.length && walks < positions.length; i++) {
            positions[walks] = i;
            nodes[walks] = root;
            walks += (key[i] & 0xC0) == 0x80 ? 0 : 1;
        }
        leafCount = 0;
        for (int depth = 0; depth < DEEPEST_BYTE && walks > 0 && leafCount + walks < leaves.length; depth++) {
            walks = step(key, walks);
        }
        for (int i = 0; i < leafCount; i++) {
            leaves[i] = trie.get(leaves[i]) & Integer.MAX_VALUE;
        }
        for (int i = 0; i < leafCount; i++) {
            leaves[i] = file.getInt(idLists + leaves[i] + 1);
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

    private static int childOffset(int unit) {
        return (unit >>> 10) << ((unit & (1 << 9)) >>> 6);
    }
}
