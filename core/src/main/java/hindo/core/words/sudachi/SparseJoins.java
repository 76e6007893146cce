package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.Config;
import com.worksap.nlp.sudachi.InputText;
import com.worksap.nlp.sudachi.Lattice;
import com.worksap.nlp.sudachi.LatticeNode;
import com.worksap.nlp.sudachi.PathAnchor;
import com.worksap.nlp.sudachi.PathRewritePlugin;
import com.worksap.nlp.sudachi.dictionary.CategoryType;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Runs Sudachi's plugins that join digits and katakana only on the tokens that begin with such a character. Given the
 * whole sentence, they decode every token's dictionary entry.
 */
public final class SparseJoins extends PathRewritePlugin {
    private List<Join> joins = List.of();

    /** Sudachi calls this by reflection. */
    public SparseJoins() {}

    @Override
    public void setUp(Grammar grammar) throws IOException {
        List<Join> found = new ArrayList<>();
        for (var settings : Config.defaultConfig().getPathRewritePlugins()) {
            PathRewritePlugin plugin = settings.instantiate(PathAnchor.classpath());
            plugin.setUp(grammar);
            // The default settings have the plugin for digits first, and then the one for katakana.
            found.add(new Join(plugin, found.isEmpty()));
        }
        joins = found;
    }

    @Override
    public void rewrite(InputText text, List<LatticeNode> path, Lattice lattice) {
        UnknownWords.spell(text, path);
        for (Join join : joins) {
            for (int begin = 0; begin < path.size(); begin++) {
                int end = begin;
                while (end < path.size() && join.concerns(text, path.get(end))) {
                    end++;
                }
                // One katakana token has nothing to join, but one numeral is still given its value.
                if (end > begin + (join.numeric() ? 0 : 1)) {
                    // The plugin rescans digits that it cannot join to a leading 〇, but only if a token follows them.
                    int following = end < path.size()
                                    && text.getCharCategoryTypes(path.get(begin).getBegin())
                                            .contains(CategoryType.KANJINUMERIC)
                            ? 1
                            : 0;
                    List<LatticeNode> run = path.subList(begin, end + following);
                    join.plugin().rewrite(text, run, lattice);
                    // A join may take its word from the lattice.
                    UnknownWords.spell(text, run);
                    begin += run.size() - following;
                }
            }
        }
    }

    private record Join(PathRewritePlugin plugin, boolean numeric) {
        boolean concerns(InputText text, LatticeNode node) {
            Set<CategoryType> types = text.getCharCategoryTypes(node.getBegin());
            if (!numeric) {
                return types.contains(CategoryType.KATAKANA);
            }
            byte first = text.getByteText()[node.getBegin()];
            return types.contains(CategoryType.NUMERIC)
                    || types.contains(CategoryType.KANJINUMERIC)
                    || first == '.'
                    || first == ',';
        }
    }
}
