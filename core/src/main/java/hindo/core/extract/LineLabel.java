package hindo.core.extract;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What kind of stock phrase a line is, if any. A phrase counts only in the form in which a site uses it: 関連記事 alone on
 * a line is a label, while 関連記事を削除した。 is prose.
 */
enum LineLabel {
    PLAIN,
    /** Heads links to other pages: 【関連記事】, あわせて読みたい. */
    SECTION,
    /** Heads the author's profile: 著者紹介. */
    PROFILE,
    /** A numbered caption: 図1　装置の外観. */
    CAPTION,
    /** Heads readers' comments, or else an interviewee's. */
    COMMENTS,
    /** この記事は会員限定です. */
    PAYWALL,
    /** A caption, a credit, a forum post's header, a button's label or a pointer to another page. */
    NOISE,
    /** A date with little else: the article's stamp at its edges, part of a schedule inside it. */
    DATE,
    /** The site addresses its reader. Such a line is no evidence of where the body is, but is kept inside the body. */
    NOTICE;

    private static final int LONGEST_LABEL = 40;
    private static final int LONGEST = 200;
    private static final int LONGEST_DATE = 60;

    /** A site never addresses its readers in the past tense, the plain style or reported speech. */
    private static final List<String> PLAIN_ENDINGS = List.of("た。", "だ。", "る。", "いう。", "ない。");

    // Labels are matched against a line's letters alone. Repetitions are bounded, so no pattern can run away.
    private static final List<Phrase> SECTION_LABELS = List.of(
            label("事ニエ", ".{0,16}(?:関連|おすすめ|オススメ|お勧め|お薦め|人気|新着|最新|注目|参考|過去)の?(?:記事|ニュース|エントリー?)(?:一覧|ランキング|はこちら)?"),
            label("関参外", "関連|(?:関連|参考|外部)(?:する)?(?:リンク|情報|サイト|URL|キーワード|ワード|タグ|トピックス?|商品|動画|画像|写真|特集|ページ|コンテンツ|記事)"),
            label("せ", "(?:あわせ|合わせ|併せ)て(?:読みたい|読む|どうぞ|チェック)|このページに(?:関する|ついての)お問い?合わ?せ先?"),
            label("こ", "(?:こちら|こんな|この)の?(?:記事|特集)も.{0,12}|こちらも(?:おすすめ|オススメ|どうぞ|注目|チェック)"),
            label(
                    "キ読あ",
                    ".{0,10}(?:アクセス|記事|ニュース)ランキング|.{0,12}読まれて(?:いる|います)(?:記事|ニュース)?|あなた(?:に|への)(?:おすすめ|オススメ)|読者の反応"),
            label(
                    "記",
                    "この記事を(?:読んだ|見た)(?:人|方).{0,24}|この記事の(?:タグ|キーワード|画像|写真).{0,8}|.{0,20}(?:の記事をもっと|に関連(?:した|する)記事を)(?:見る|みる|読む)"),
            label("バ", "バックナンバー|トラックバック.{0,6}"),
            label("Rr", "(?i)related(?:articles?|posts?|links?)?|recommend(?:ed)?"));

    private static final Phrase PROFILE_LABEL = label(
            "者ラプ書Pp",
            "(?:著者|筆者|執筆者|寄稿者|監修者|ライター)の?(?:プロフィー?ル|紹介|情報|略歴|について)|この記事を書いた(?:人|方).{0,24}|この記事の(?:著者|筆者|執筆者|監修者|ライター).{0,8}|プロフィール|(?i:profile)");

    /** The number is followed by a mark, or by a space and no particle: 図1に示す and 写真1枚 are prose. */
    private static final Phrase NUMBERED_CAPTION = new Phrase(
            "図表写画グリFT",
            "(?U)^[（(【［\\[＜<〈▲△▼●■◆]?(?:図表?|表|写真|画像|画面|グラフ|リスト|Fig(?:ure|\\.)?|Table) ?\\d{1,3}(?:[-－‐.]\\d{1,3})?+"
                    + "(?:$|[：:．.●]|[）)】］\\]＞>〉 　](?! ?(?:[はにをがとも、]|の|で[はも]|から|より|及び|および)))");

    private static final List<Phrase> COMMENT_LABELS = List.of(
            label("メ", "(?:この記事(?:への|に対する|の)|みんなの|読者の?|\\d+件の)?コメント(?:一覧|欄|を(?:書く|残す|投稿する)|する)?\\d*件?"),
            label("Cc", "(?i)\\d*comments?\\d*"));

    private static final List<Phrase> BUTTON_LABELS = List.of(
            label("広PＰAaSsポﾎ", "広告|PR|ＰＲ|AD|(?i:advertisement|sponsored.{0,20})|スポンサー?ド?(?:リンク|サイト|広告)|ｽﾎﾟﾝｻｰ.{0,6}"),
            label(
                    "記ペ",
                    "(?:この)?(?:記事|ページ)を(?:シェア|共有|印刷|保存|スクラップ|クリップ|ツイート).{0,6}|この記事が気に入ったら.{0,20}|記事(?:本文)?は.{0,8}続きます"),
            label("目じ刷シツ共フね込", "目次|もくじ|閉じる|(?:印刷|シェア|ツイート|共有|フォロー)(?:する)?|いいね|読み込み中"),
            label(
                    "シツポ共保印ブいコLF",
                    "(?:(?:シェア|ツイート|ポスト|共有|保存|印刷|ブックマーク|コピー|コメント)(?:する)?\\d{0,6}|いいね\\d{0,6}|はてブ|LINE(?:で送る)?|Facebook|Twitter|Pocket){3,12}"),
            label("続も前次ペ", "(?:続きを|もっと)(?:読む|みる|見る)|[前次](?:へ|の?ページ|の記事)へ?|\\d+ページ目?|次の?ページ[にへ]続く"),
            label("拡", "(?:写真|画像)?を?(?:(?:クリック|タップ)(?:で|して|すると)拡大.{0,6}|拡大(?:する|表示|写真|画像)?)"));

    /** The start of a link to another page: 【写真】, 関連記事：. */
    private static final List<Phrase> POINTERS = List.of(
            new Phrase(
                    "【［[＜<〈《",
                    "^\\P{L}{0,2}?[【［\\[＜<〈《](?:関連|写真|画像|動画|図解|図表|グラフ|一覧|参考|PR|あわせて|こちらも|もっと|前回|次ページ|別カット)[^】］\\]＞>〉》]{0,12}[】］\\]＞>〉》]"),
            new Phrase("：:＞>→", "^\\P{L}{0,3}(?:関連(?:記事|リンク)?|参考記事|あわせて読みたい|次の?ページ|前回の記事)[は　 ]?[：:＞>→]"));

    /** Credits, captions and the headers of forum posts. None of them is a sentence. */
    private static final List<Phrase> CREDITS = List.of(
            new Phrase(
                    "：:=＝/／●b",
                    "^[（(【［\\[＜<■◆●※]?(?:(?:取材|文|構成|写真|撮影|編集|画像|記事|執筆|著者|イラスト|翻訳|情報|提供元?|協力|出典|引用元|転載元|元スレ|聞き手|(?i:text|photo))[・ ]?){1,4}(?:[：:=＝/／●]|by )"),
            new Phrase("©Ⓒⓒ（(Cc", "^(?:[（(]?[©Ⓒⓒ]|[（(][CcＣｃ][)）]|(?i:copyright))"),
            new Phrase("▲△↑＝", "^[▲△↑][^\\d０-９]|＝.{0,30}[\\d０-９]日.{0,30}$"),
            new Phrase("撮供写像", "(?:[（(＝=].{0,60}(?:撮影|提供)|[（(](?:資料写真|写真[：:＝].{1,30})|(?:写真|画像)はイメージ(?:です)?)[）)]?$"),
            new Phrase(":：", "^\\d{1,4}[ .：:　名].{0,80}(?:\\d/\\d\\d?.{0,8}\\d:\\d\\d|ID[:：]|名無し)|^(?:名前|投稿者|投稿日)[：:]"),
            new Phrase("D", "\\d\\d:\\d\\d[.\\d]{0,4} ?ID[:：]"));

    private static final Phrase ANY_DATE =
            new Phrase("-/.年月", "(?U)[\\d元] ?[-/.年] ?\\d\\d? ?[-/.月] ?\\d|\\d[/月]\\d\\d?.{0,6}\\d[:時]\\d\\d");

    /** What shows a date to be an event's, not the article's. */
    private static final Pattern SCHEDULE = Pattern.compile("(?<!公開|投稿|更新|配信)日時|期間|発売|開催|より|から|まで|バージョン");

    private static final List<Phrase> PAYWALL_PROMPTS = List.of(
            new Phrase(
                    "員料読ロ 記コニペ先続 員料購グ限",
                    "(?:(?:この|本|こちらの)(?:記事|コンテンツ|ニュース|ページ|先|続き)[はをの]|ここから先は).{0,30}(?:会員|有料|購読|ログイン|読者限定)"),
            new Phrase("読覧 続全べ", "(?:続き|全文|すべて|全て)を.{0,4}(?:読む|読み|ご覧|閲覧).{0,6}には"),
            new Phrase(
                    "読覧 員購グ録プ",
                    "(?:会員|購読|ログイン|登録|プラン).{0,50}(?:お読み(?:いただ|頂|になれ)|(?:続き|全文|記事).{0,16}(?:読めます|ご覧(?:いただ|頂|になれ)|読み放題))"),
            new Phrase("字 残", "残り[：: ]?[\\d,０-９]+ ?文?字"),
            new Phrase("方 員読契", "(?:会員|購読者|ご契約|読者)の方は.{0,12}(?:ログイン|こちら)"),
            new Phrase("員料", "^\\P{L}{0,2}(?:(?:有料|無料|読者)?会員(?:限定|専用|向け|記事|コンテンツ){1,2}|有料記事)(?:です)?\\P{L}{0,2}$"));

    private static final List<Phrase> SMALL_PRINT = List.of(
            new Phrase(
                    "断著 無権",
                    "無断(?:で|での)?(?:転載|複製|複写|使用|転用).{0,30}(?:禁じ|禁止(?:し|です|$)|お断り|ご遠慮)|禁無断|著作権は.{0,40}(?:帰属し|属し)ます"),
            new Phrase(
                    "vV rR", "(?i:all rights reserved)|(?i:javascript).{0,30}(?:有効|無効|オン).{0,30}(?:ください|下さい|必要があります)"),
            new Phrase("ズ モ ブ", "クリエイティブ・?コモンズ.{0,40}ライセンスの(?:下|もと)[にで](?:提供|公開)されています"),
            new Phrase("R", "(?:Acrobat|Adobe) ?Reader.{0,30}(?:必要です|ください)"),
            new Phrase("含利 フモ告", "(?:記事|サイト|ページ|ブログ).{0,20}(?:アフィリエイト|プロモーション|広告).{0,8}(?:含まれ|含み|利用し)(?:てい)?ます"),
            new Phrase("役見参 ペ記聞", "この(?:ページ|記事).{0,8}(?:役に立ち|見つけやすかっ|参考になり).{0,4}か|ご意見をお聞かせください"));

    private static final List<Phrase> SITE_VOICE = List.of(
            new Phrase("当サ弊共客 トグ社私様", "[当本]サイト|当ブログ|このサイト|当社|弊社|私共|お客様"),
            new Phrase("ご問 承利録購せ", "ご(?:了承|利用|登録|購読)|お問い?合わ?せ"),
            new Phrase("kK", "(?i)cookie"));

    static LineLabel of(Line line) {
        return line.isLink() && line.linkedWeight == line.weight ? PLAIN : ofWords(line);
    }

    /** The label of any line. {@link #of} spares this work on whole links, which make up most of a page. */
    static LineLabel ofWords(Line line) {
        String text = line.text;
        if (text.length() > LONGEST) {
            return PLAIN;
        }
        if (NUMBERED_CAPTION.isIn(text)) {
            return CAPTION;
        }
        boolean ended = text.endsWith("。");
        LineLabel label = text.length() <= LONGEST_LABEL && !ended ? ofLabel(line.letters()) : PLAIN;
        if (label != PLAIN) {
            return label;
        }
        if (isNoise(line, ended)) {
            return NOISE;
        }
        if (isDate(line)) {
            return DATE;
        }
        return isReporting(text) ? PLAIN : ofAddress(text);
    }

    private static LineLabel ofLabel(String letters) {
        if (anyIn(SECTION_LABELS, letters)) {
            return SECTION;
        }
        if (PROFILE_LABEL.isIn(letters)) {
            return PROFILE;
        }
        return anyIn(COMMENT_LABELS, letters) ? COMMENTS : anyIn(BUTTON_LABELS, letters) ? NOISE : PLAIN;
    }

    private static boolean isNoise(Line line, boolean ended) {
        boolean linked = line.linkedWeight > 0;
        return ((linked || !ended) && anyIn(POINTERS, line.text))
                || (linked && !ended && line.text.contains("はこちら"))
                || (line.style != Line.Style.SENTENCE && anyIn(CREDITS, line.text));
    }

    private static boolean isDate(Line line) {
        return (line.style == Line.Style.FRAGMENT || line.isLink())
                && line.text.length() <= LONGEST_DATE
                && ANY_DATE.isIn(line.text)
                && !SCHEDULE.matcher(line.text).find();
    }

    static boolean isReporting(String text) {
        boolean plainEnding = text.endsWith("。") && PLAIN_ENDINGS.stream().anyMatch(text::endsWith);
        return plainEnding || text.contains("」と") || text.contains("』と");
    }

    private static LineLabel ofAddress(String text) {
        if (anyIn(PAYWALL_PROMPTS, text)) {
            return PAYWALL;
        }
        return anyIn(SMALL_PRINT, text) ? NOISE : anyIn(SITE_VOICE, text) ? NOTICE : PLAIN;
    }

    /** The text without spaces, brackets and other marks. */
    static String lettersOf(String text) {
        StringBuilder letters = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                letters.append(text.charAt(i));
            }
        }
        return letters.toString();
    }

    private static Phrase label(String cues, String regex) {
        return new Phrase(cues, "^(?:" + regex + ")$");
    }

    private static boolean anyIn(List<Phrase> phrases, String text) {
        for (Phrase phrase : phrases) {
            if (phrase.isIn(text)) {
                return true;
            }
        }
        return false;
    }
}
