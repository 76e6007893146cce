package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.Config;
import com.worksap.nlp.sudachi.InputText;
import com.worksap.nlp.sudachi.InputTextBuilder;
import com.worksap.nlp.sudachi.InputTextPlugin;
import com.worksap.nlp.sudachi.PathAnchor;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs Sudachi's two normalizing plugins only on the stretches that they might change, such as ＡＢＣ, ｶﾞ or ーー. Its
 * third, {@code IgnoreYomiganaPlugin}, is left out because it swallows the country in 選手（カナダ）.
 */
public final class SparseNormalization extends InputTextPlugin {
    private static final String LONG_MARKS = "ー-⁓〜〰";
    private static final byte STABLE = 1;
    private static final byte UNSTABLE = 2;

    /** A character is looked up when it is first seen. Threads that race write the same value. */
    private final byte[] stability = new byte[1 << 16];

    private final List<InputTextPlugin> stock = new ArrayList<>();

    /** Sudachi calls this by reflection. */
    public SparseNormalization() {}

    @Override
    public void setUp(Grammar grammar) throws IOException {
        for (var settings : Config.defaultConfig().getInputTextPlugins().subList(0, 2)) {
            InputTextPlugin plugin = settings.instantiate(PathAnchor.classpath());
            plugin.setUp(grammar);
            stock.add(plugin);
        }
    }

    @Override
    public void rewrite(InputTextBuilder builder) {
        String text = builder.getOriginalText();
        int growth = 0;
        for (int i = 0; i < text.length(); i++) {
            if (isStable(text.charAt(i)) || isLoneLongMark(text, i)) {
                continue;
            }
            // The character before belongs to the stretch, since a voicing mark merges with it.
            int begin = Math.max(0, i - 1);
            while (i < text.length() && !isStable(text.charAt(i))) {
                i++;
            }
            Stretch stretch = new Stretch(builder, begin + growth, new StringBuilder().append(text, begin, i));
            for (InputTextPlugin plugin : stock) {
                plugin.rewrite(stretch);
            }
            growth += stretch.text().length() - (i - begin);
        }
    }

    private boolean isLoneLongMark(String text, int index) {
        return text.charAt(index) == 'ー' && (index + 1 == text.length() || isStable(text.charAt(index + 1)));
    }

    private boolean isStable(char c) {
        if (stability[c] == 0) {
            boolean stable = !Character.isSurrogate(c)
                    && Character.getType(c) != Character.NON_SPACING_MARK
                    && LONG_MARKS.indexOf(c) < 0
                    && Character.toLowerCase(c) == c
                    && Normalizer.isNormalized(String.valueOf(c), Normalizer.Form.NFKC);
            stability[c] = stable ? STABLE : UNSTABLE;
        }
        return stability[c] == STABLE;
    }

    /** A window on the text that passes its changes on to the whole. */
    private record Stretch(InputTextBuilder whole, int offset, StringBuilder text) implements InputTextBuilder {
        @Override
        public void replace(int begin, int end, String replacement) {
            whole.replace(offset + begin, offset + end, replacement);
            text.replace(begin, end, replacement);
        }

        @Override
        public String getText() {
            return text.toString();
        }

        @Override
        public String getOriginalText() {
            return whole.getOriginalText();
        }

        @Override
        public InputText build() {
            return whole.build();
        }
    }
}
