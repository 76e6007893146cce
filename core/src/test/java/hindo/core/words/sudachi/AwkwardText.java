package hindo.core.words.sudachi;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** Random text that is rich in what Sudachi normalizes, joins or does not know. */
public final class AwkwardText {
    private static final String PARTS =
            "政府|が|について|行った|宮城県|警|市|長|方|お|ア|イ|ー|ーー|-|〜|～|〰|ッ|ャ|・|テレビ|カメラ|ヴ|ｶ|ﾞ|ﾟ|ｰ|か|は|゛|゜|\u3099|\u309A"
                    + "|0|1|２|000|,|.|，|．|、|一|十|万|億|〇|①|Ⅳ|½|⒈|A|ｂ|The|İ|Σ|д|é| |　|\t|㍿|㌖|…|😀|𠮷|𝐀|한|々|（|）|(|あ|漢|⾦|日|人|%"
                    + "|『|』|「|」|映画|新聞|タイムズ|読売|氏|田中|ジョン|金|発表|を|と|十分|板上|掲示";

    private AwkwardText() {}

    /** Text that Sudachi can be given as it is. */
    static Arbitrary<String> wellFormed() {
        return joined(Arbitraries.frequencyOf(
                Tuple.of(12, Arbitraries.of(PARTS.split("\\|", -1))),
                Tuple.of(1, Arbitraries.integers().between(' ', 0xD7FF).map(Character::toString)),
                Tuple.of(1, Arbitraries.integers().between(0xF900, 0xFFFF).map(Character::toString))));
    }

    public static Arbitrary<String> withInvisibles() {
        return joined(Arbitraries.oneOf(
                wellFormed(), Arbitraries.of("\uD800", "\uDC00", "\u200B", "\0", "\n", "\u2028", "。", "漢（", "あ", "）")));
    }

    private static Arbitrary<String> joined(Arbitrary<String> parts) {
        return parts.list().ofMaxSize(24).map(list -> String.join("", list));
    }
}
