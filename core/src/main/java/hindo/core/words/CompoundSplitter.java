package hindo.core.words;

import hindo.core.words.sudachi.Tokenizer;
import hindo.core.words.sudachi.Tokenizer.Entry;
import hindo.core.words.sudachi.Tokenizer.Unit;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a compound is cut. Modes A and C follow the dictionary. So does B, except where its cut would leave a
 * fragment, or its word would be a mere phrase.
 */
final class CompoundSplitter {
    private final Tokenizer tokenizer;
    private final SplitMode mode;
    private final Set<String> keptWhole;
    private final Set<String> titleEndings;
    private final Set<String> brandEndings;
    private final Set<String> freeAffixes;
    private final Set<String> looseAfterAction;
    private final Set<String> looseAfterName;
    private final Set<String> looseAffixes;

    CompoundSplitter(Tokenizer tokenizer, SplitMode mode, RuleTables tables) {
        this.tokenizer = tokenizer;
        this.mode = mode;
        keptWhole = tables.set("kept-whole");
        titleEndings = tables.set("title-ending");
        brandEndings = tables.set("brand-ending");
        freeAffixes = tables.set("free-affix");
        looseAfterAction = tables.set("loose-after-action");
        looseAfterName = tables.set("loose-after-name");
        looseAffixes = tables.set("loose-affix");
    }

    /** Returns the unit into which to cut the entry, or null to leave it whole. */
    @Nullable
    Unit unitOf(Entry entry, PosTags tags) {
        List<Integer> shortest = entry.shortParts();
        if (mode == SplitMode.A) {
            return shortest.isEmpty() ? null : Unit.SHORT;
        }
        if (mode == SplitMode.C || keptWhole.contains(entry.normalizedForm())) {
            return null;
        }
        if (!entry.middleParts().isEmpty()) {
            return leavesFragment(entry, tags) ? null : Unit.MIDDLE;
        }
        boolean phrase = shortest.size() == 2
                && tags.has("普通名詞")
                && isPhrase(tokenizer.entry(shortest.get(0)), tokenizer.entry(shortest.get(1)));
        return phrase ? Unit.SHORT : null;
    }

    private boolean leavesFragment(Entry entry, PosTags tags) {
        String surface = entry.surface();
        // The 省 of 国土交通省 governs all that precedes it. There is no 交通省.
        List<Integer> shortest = entry.shortParts();
        if (!shortest.isEmpty()
                && titleEndings.contains(
                        tokenizer.entry(shortest.get(shortest.size() - 1)).surface())) {
            return true;
        }
        if (tags.has("固有名詞")) {
            // 朝日新聞 is no use of the word 朝日, nor 日本ハム of ハム.
            boolean brand = Script.isKatakana(surface.charAt(0))
                    || Script.isKatakana(surface.charAt(surface.length() - 1))
                    || brandEndings.stream().anyMatch(surface::endsWith);
            return brand && !tags.has("人名");
        }
        return entry.middleParts().stream().map(tokenizer::entry).anyMatch(this::isBound);
    }

    /** A bound part means little alone, such as the た of 見た目 or the 込み of 意気込み. */
    private boolean isBound(Entry part) {
        PosTags tags = PosTags.of(part.tags());
        return (tags.has("接尾辞") || tags.has("接頭辞") || tags.has("助動詞") || tags.has("副助詞"))
                && !freeAffixes.contains(part.normalizedForm());
    }

    /** The dictionary lists 試合後, 中国製 and 前首相, which any noun of their kind can form and no one need learn. */
    private boolean isPhrase(Entry first, Entry second) {
        if (first.surface().length() == 1) {
            return second.surface().length() > 1 && looseAffixes.contains(first.surface() + "-");
        }
        String ending = second.surface();
        return looseAffixes.contains("-" + ending)
                || (looseAfterAction.contains(ending) && first.tags().contains("サ変可能"))
                || (looseAfterName.contains(ending) && first.tags().contains("固有名詞"));
    }
}
