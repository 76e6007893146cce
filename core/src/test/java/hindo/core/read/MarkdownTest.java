package hindo.core.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarkdownTest {
    @Test
    void keepsOnlyTheProse() {
        assertThat(markdownText("""
                ---
                tags: [下書き]
                ---
                # 旅の記録

                **「朝」**に[図書館](https://example.jp/本 "題")で発
                表し、<ruby>嵐<rt>アラシ</rt></ruby>を*見*た[^1]。![写真](a.png)<!-- 直す -->

                ```
                印刷する
                ```

                - 山`変数`川
                - 海https://example.jp/a_b

                | 朝 | 夜 |
                |---|---|
                | 雨 | 雪 |

                [^1]: 去年のこと。
                """).lines())
                .containsExactly("旅の記録", "「朝」に図書館で発表し、嵐を見た。", "山 川", "海", "朝", "夜", "雨", "雪", "去年のこと。");
    }

    @Test
    void textBetweenTwoRulesIsNotFrontMatter() {
        assertThat(markdownText("---\n雨が降った。\n\n---\n晴れた。")).isEqualTo("雨が降った。\n晴れた。");
    }

    private static String markdownText(String file) {
        return new Markdown().prose(file).body();
    }
}
