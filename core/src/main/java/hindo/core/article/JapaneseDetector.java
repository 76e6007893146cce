package hindo.core.article;

import java.nio.charset.Charset;
import java.util.function.IntUnaryOperator;

/** Tells Japanese from other languages by its scripts. Kana are what sets it apart from Chinese. */
final class JapaneseDetector {
    /** A text with fewer kanji than this can be Japanese with no kana at all: 東京都知事選挙. */
    private static final int SHORT_TEXT_KANJI = 24;

    /** With this many kana a page is worth parsing, whatever else its scripts and menus hold. */
    static final int PLENTY_OF_KANA = 40;

    private JapaneseDetector() {}

    /**
     * Whether kana are a tenth of the kana and kanji, and the two together are at least a fifth as many as the other
     * letters. News has about 55% kana, and a Chinese page that quotes a Japanese title under 5%.
     */
    static boolean isJapanese(String headline, String body) {
        Scripts scripts = new Scripts();
        scripts.add(headline);
        scripts.add(body);
        long japanese = scripts.kana + scripts.kanji;
        if (japanese == 0 || japanese * 5 < scripts.otherLetters || scripts.undecoded > japanese / 4) {
            return false;
        }
        // A list of names, such as an election's results, has few kana too, but lacks the words that Chinese cannot do
        // without.
        return scripts.kana * 10 >= japanese
                || (scripts.kana >= PLENTY_OF_KANA && scripts.chineseGrammar * 200 < scripts.kanji)
                || (scripts.kanji < SHORT_TEXT_KANJI && scripts.allKanjiAreJapanese());
    }

    /**
     * Screens a page before it is parsed. This rules out a page whose few kana are a link to its Japanese edition, or
     * mojibake.
     */
    static boolean mayBeJapanesePage(String html) {
        int kana = 0;
        int foreign = 0;
        for (int i = 0; i < html.length() && kana < PLENTY_OF_KANA; i++) {
            char c = html.charAt(i);
            if (c >= 0x370) {
                kana += isKana(c) ? 1 : 0;
                foreign += isKana(c) || !(Character.isLetter(c) || c == '\uFFFD') ? 0 : 1;
            } else if (c == '&' && html.startsWith("#", i + 1)) {
                int digits = i + 2;
                kana += isKanaReference(at -> digits + at < html.length() ? html.charAt(digits + at) : -1) ? 1 : 0;
            }
        }
        return kana >= PLENTY_OF_KANA || (kana > 0 && kana * 50L >= foreign);
    }

    /** Whether the characters after {@code &#} name a kana, as {@code 12354;} and {@code x3042;} do. */
    static boolean isKanaReference(IntUnaryOperator characters) {
        int radix = (characters.applyAsInt(0) | 0x20) == 'x' ? 16 : 10;
        int value = 0;
        for (int i = radix == 16 ? 1 : 0; i < 8; i++) {
            int digit = Character.digit(characters.applyAsInt(i), radix);
            if (digit < 0) {
                break;
            }
            value = value * radix + digit;
        }
        return isKana(value);
    }

    /** Leaves out ・ and ー, which Chinese uses too, and half-width kana, which is what mojibake looks like. */
    private static boolean isKana(int c) {
        return (c >= 'ぁ' && c <= 'ゖ') || (c >= 'ァ' && c <= 'ヺ');
    }

    private static final class Scripts {
        private final StringBuilder firstKanji = new StringBuilder();
        private long kana;
        private long kanji;
        private long chineseGrammar;
        private long otherLetters;
        private long undecoded;

        void add(String text) {
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if (isKana(c)) {
                    kana++;
                } else if (c >= '\u3400' && c <= '\u9fff') {
                    chineseGrammar += c == '的' || c == '是' || c == '了' || c == '這' || c == '这' ? 1 : 0;
                    if (kanji++ < SHORT_TEXT_KANJI) {
                        firstKanji.append(c);
                    }
                } else if (c == '\uFFFD') {
                    undecoded++;
                } else if (c != 'ー' && Character.isLetter(c)) {
                    otherLetters++;
                }
            }
        }

        /**
         * Whether the kanji are all in Japan's character set, which lacks most simplified ones, and none is Chinese
         * grammar.
         */
        boolean allKanjiAreJapanese() {
            return Charset.forName("windows-31j").newEncoder().canEncode(firstKanji)
                    && firstKanji.chars().noneMatch(c -> "們這嗎說沒麼".indexOf(c) >= 0)
                    && undecoded == 0;
        }
    }
}
