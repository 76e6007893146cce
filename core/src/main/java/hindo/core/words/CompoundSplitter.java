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
    private static final Set<String> PLAIN_AFTER_HONORIFIC = RuleTables.set("plain-after-honorific");
    private static final Set<String> HONORIFICS = RuleTables.set("honorific");
    private static final Set<String> LOOSE_AFTER_COUNTER = RuleTables.set("loose-after-counter");
    private static final Set<String> KEPT_WHOLE = RuleTables.set("kept-whole");
    private static final Set<String> TITLE_ENDINGS = RuleTables.set("title-ending");
    private static final Set<String> BRAND_ENDINGS = RuleTables.set("brand-ending");
    private static final Set<String> FREE_AFFIXES = RuleTables.set("free-affix");
    private static final Set<String> LOOSE_AFTER_ACTION = RuleTables.set("loose-after-action");
    private static final Set<String> LOOSE_AFTER_NAME = RuleTables.set("loose-after-name");
    private static final Set<String> LOOSE_AFFIXES = RuleTables.set("loose-affix");

    private final Tokenizer tokenizer;
    private final SplitMode mode;

    CompoundSplitter(Tokenizer tokenizer, SplitMode mode) {
        this.tokenizer = tokenizer;
        this.mode = mode;
    }

    /** Returns the unit into which to cut the entry, or null to leave it whole. */
    @Nullable
    Unit unitOf(Entry entry, PosTags tags) {
        List<Integer> shortest = entry.shortParts();
        if (mode == SplitMode.A) {
            return shortest.isEmpty() ? null : Unit.SHORT;
        }
        if (mode == SplitMode.C
                || KEPT_WHOLE.contains(entry.normalizedForm())
                || KEPT_WHOLE.contains(entry.surface())) {
            return null;
        }
        if (!entry.middleParts().isEmpty()) {
            return leavesFragment(entry, tags) ? null : Unit.MIDDLE;
        }
        if (shortest.size() != 2) {
            return null;
        }
        Entry first = tokenizer.entry(shortest.get(0));
        Entry second = tokenizer.entry(shortest.get(1));
        boolean phrase = tags.has("助数詞")
                ? LOOSE_AFTER_COUNTER.contains(second.surface())
                : tags.has("普通名詞") && (isPhrase(first, second) || isInflectionOrHonorific(first, second));
        return phrase ? Unit.SHORT : null;
    }

    private boolean leavesFragment(Entry entry, PosTags tags) {
        String surface = entry.surface();
        // The 省 of 国土交通省 governs all that precedes it. There is no 交通省.
        List<Integer> shortest = entry.shortParts();
        if (!shortest.isEmpty()
                && TITLE_ENDINGS.contains(
                        tokenizer.entry(shortest.get(shortest.size() - 1)).surface())) {
            return true;
        }
        if (tags.has("固有名詞")) {
            // 日本銀行 stays whole as a word that a reader must know.
            if (Lemmatizer.WORDS_TAGGED_AS_NAMES.contains(surface)) {
                return true;
            }
            // 朝日新聞 is no use of the word 朝日, nor 日本ハム of ハム, nor JR東海 of 東海.
            boolean brand = Script.isKatakana(surface.charAt(0))
                    || Script.isLatin(surface.charAt(0))
                    || Script.isKatakana(surface.charAt(surface.length() - 1))
                    || BRAND_ENDINGS.stream().anyMatch(surface::endsWith);
            return brand && !tags.has("人名");
        }
        return entry.middleParts().stream().map(tokenizer::entry).anyMatch(this::isBound);
    }

    /** A bound part means little alone, such as the た of 見た目 or the 込み of 意気込み. */
    private boolean isBound(Entry part) {
        PosTags tags = PosTags.of(part.tags());
        return (tags.has("接尾辞") || tags.has("接頭辞") || tags.has("助動詞") || tags.has("副助詞"))
                && !FREE_AFFIXES.contains(part.normalizedForm());
    }

    /** 高さ is a use of 高い, and ご利用 of 利用. The set {@code kept-whole} has those that mean more, such as お世話. */
    private static boolean isInflectionOrHonorific(Entry first, Entry second) {
        return (second.surface().equals("さ") && first.tags().contains("形容詞"))
                || (HONORIFICS.contains(first.surface())
                        && second.tags().contains("普通名詞")
                        && (second.surface().matches("\\p{IsHan}{2,}")
                                || PLAIN_AFTER_HONORIFIC.contains(second.surface())));
    }

    /** The dictionary lists 試合後, 中国製 and 前首相, which any noun of their kind can form and no one need learn. */
    private boolean isPhrase(Entry first, Entry second) {
        if (first.surface().length() == 1) {
            return second.surface().length() > 1 && LOOSE_AFFIXES.contains(first.surface() + "-");
        }
        String ending = second.surface();
        return LOOSE_AFFIXES.contains("-" + ending)
                || (LOOSE_AFTER_ACTION.contains(ending) && first.tags().contains("サ変可能"))
                || (LOOSE_AFTER_NAME.contains(ending) && first.tags().contains("固有名詞"));
    }
}
