package hindo.core.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrappedTextTest {
    private static final String PROSE = "市は駅前の図書館を2030年の春に建て替えると発表した。新しい建物には子ども向けの部屋と自習室を設ける。"
            + "担当者は住民の意見を聞きながら計画を進めたいと話しており、来月には説明会を3回開いて設計の案を示す予定だという。";

    @ParameterizedTest
    @ValueSource(ints = {15, 20, 33, 40})
    void joinsProseWrappedAtAnyWidth(int width) {
        String wrapped = PROSE.replaceAll("(.{" + width + "})", "$1\n");
        assertThat(WrappedText.join(wrapped).replace("。\n", "。")).isEqualTo(PROSE);
    }

    @Test
    void aHeadingAndAListAmongWrappedProseKeepTheirLines() {
        assertThat(WrappedText.join("""
                図書館の建て替え
                市は駅前の図書館を来年の春に建て替えると発
                表した。新しい建物には子ども向けの部屋と自
                習室を設ける。主な設備は次に挙げる二つの物
                ・屋上の庭園と子ども向けの読み聞かせの部屋
                ・自習室
                """).lines())
                .containsExactly(
                        "図書館の建て替え",
                        "市は駅前の図書館を来年の春に建て替えると発表した。新しい建物には子ども向けの部屋と自習室を設ける。主な設備は次に挙げる二つの物",
                        "・屋上の庭園と子ども向けの読み聞かせの部屋",
                        "・自習室");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "はるのおがわにかぜがふき\nきしのすみれはゆれている\nとおいやまにはゆきのこる。\n",
                "朝の光が窓から差し込んでくるころ\n君の声を遠くに聞いたような気がして\n僕は駅までの長い坂道をひとりで下りていく\n振り返らずに。\n",
                "今日の見出し。\n駅前の図書館を来年の春に建て替え\n山の村で今年も田植えが始まる季節\n朝の市場に観光客の長い列ができる\n"
            })
    void leavesVerseAndListsAlone(String text) {
        assertThat(WrappedText.join(text)).isEqualTo(text);
    }
}
