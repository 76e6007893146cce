package hindo.core.extract;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells articles from front pages, indexes, shop pages and error pages, which all have some prose too. */
final class PageKind {
    private static final Pattern ERROR_TITLE = Pattern.compile(
            "(?:ページ|記事|ファイル|URL)(?:が|は)(?:見つかりません|みつかりません|存在しません)|(?i:^(?:404|403)\\b.{0,3}(?:not found|forbidden|error|エラー))");
    private static final Pattern SERVICE_TITLE =
            Pattern.compile("ログイン|(?:新規)?会員登録|お問い?合わ?せ|プライバシーポリシー|個人情報保護方針|利用規約|サイトマップ|会社概要");
    private static final Pattern INDEX_TITLE =
            Pattern.compile("(?:一覧|検索結果|アーカイブ|バックナンバー|トップページ|サイトマップ|ランキング|(?:最新|新着)(?:ニュース|記事|情報))\\W{0,12}$");
    private static final Pattern FRONT_PAGE = Pattern.compile("[^/]+//[^/]+/?(?:index\\.\\w+)?");
    private static final Pattern PRICE = Pattern.compile("^.{0,8}(?:[¥￥] ?[\\d,]+|[\\d,]+ ?円).{0,12}$");
    private static final Pattern BUY =
            Pattern.compile("(?:カート|かご|カゴ|バスケット)(?:に|へ)(?:入れる|追加)|購入(?:する|手続き)|今すぐ(?:買う|購入)");

    /** This much prose is an article on any page that does not say otherwise. */
    private static final int AMPLE = 250 * Line.LETTER;

    private static final int FEW_LINKS = 40 * Line.LETTER;
    private static final int LINES_UNDER_HEADLINE = 20;
    private static final int LINES_NEAR_HEADLINE = 5;
    private static final int LONG_HEADLINE = 14;
    private static final int SHORT_HEADLINE = 8;
    private static final int TITLES_OF_INDEX = 15;
    private static final int TITLES_UNDER_SHORT_HEADLINE = 5;
    private static final int SHORTEST_TITLE = 10 * Line.LETTER;
    private static final int LONGEST_INDEX_NAME = 20;
    private static final int LONGEST_LABEL = 24;
    private static final int FEWEST_NOTICES = 3;

    private PageKind() {}

    /** Why the page is no article, or null if it is one. */
    static @Nullable DropReason otherThanArticle(Outline outline, Headline headline, List<Line> body, boolean dated) {
        Metadata metadata = outline.metadata();
        if (body.isEmpty() || isServicePage(headline.text(), Line.weigh(body, Line::isProse))) {
            return DropReason.SERVICE_PAGE;
        }
        if (Listing.isIndex(outline, headline, body)) {
            return DropReason.INDEX_PAGE;
        }
        if (metadata.hasArticle() || (dated && metadata.get("og:type").equals("article"))) {
            return null;
        }
        return undeclared(outline, headline, body, dated);
    }

    /** The same for a page that does not declare itself an article. */
    private static @Nullable DropReason undeclared(Outline outline, Headline headline, List<Line> body, boolean dated) {
        long weight = Line.weigh(body, line -> line.style != Line.Style.LINK);
        long prose = Line.weigh(body, Line::isProse);
        if (isShop(outline, dated)) {
            return DropReason.SHOP_PAGE;
        }
        if (!dated && headline.line() < 0 && isSelfDescription(body, weight)) {
            return DropReason.SERVICE_PAGE;
        }
        boolean fewLinks = outline.root().linkedWeight <= Math.max(weight, FEW_LINKS);
        boolean article = fewLinks
                || ((prose > 0 || dated || isTitle(headline, outline.metadata()))
                        && standsOutFromLinks(outline, headline, body, prose, dated));
        return article ? null : DropReason.INDEX_PAGE;
    }

    /** A front page has scraps of text under a heading that its title does not repeat. */
    private static boolean isTitle(Headline headline, Metadata metadata) {
        return metadata.titles().stream().anyMatch(title -> title.contains(headline.text()));
    }

    private static boolean isServicePage(String headline, long prose) {
        return SERVICE_TITLE.matcher(headline).matches()
                || (prose < AMPLE && ERROR_TITLE.matcher(headline).find());
    }

    private static boolean standsOutFromLinks(
            Outline outline, Headline headline, List<Line> body, long prose, boolean dated) {
        if (saysItIsAnIndex(outline.metadata(), headline)) {
            return prose >= AMPLE && prose * 2 > outline.root().linkedWeight;
        }
        int distance = body.get(0).index - headline.line();
        boolean underHeadline = headline.line() >= 0 && distance > 0 && distance <= LINES_UNDER_HEADLINE;
        if (!underHeadline) {
            return prose >= (dated ? AMPLE / 4 : AMPLE);
        }
        // An index has a short heading, and many linked titles after its first text.
        int length = distance <= LINES_NEAR_HEADLINE ? headline.text().length() : 0;
        long titles = outline.lines().stream()
                .filter(line -> line.index >= body.get(0).index && line.isLink() && line.weight >= SHORTEST_TITLE)
                .count();
        boolean fewTitles = titles < (length >= SHORT_HEADLINE ? TITLES_OF_INDEX : TITLES_UNDER_SHORT_HEADLINE);
        return (dated && prose > 0) || prose >= AMPLE / 2 || length >= LONG_HEADLINE || fewTitles;
    }

    private static boolean saysItIsAnIndex(Metadata metadata, Headline headline) {
        String url = metadata.canonicalUrl();
        boolean front = url != null
                && FRONT_PAGE.matcher(url).matches()
                && !metadata.get("og:type").equals("article");
        return front
                || metadata.hasType("CollectionPage")
                || metadata.hasType("SearchResultsPage")
                || (headline.text().length() <= LONGEST_INDEX_NAME
                        && INDEX_TITLE.matcher(headline.text()).find());
    }

    private static boolean isShop(Outline outline, boolean dated) {
        Metadata metadata = outline.metadata();
        boolean goods = !dated
                && (metadata.hasType("Product") || (hasLabel(outline, BUY, true) && hasLabel(outline, PRICE, false)));
        return goods || metadata.get("og:type").startsWith("product");
    }

    private static boolean hasLabel(Outline outline, Pattern words, boolean onlyLinks) {
        return outline.lines().stream()
                .filter(line -> line.text.length() <= LONGEST_LABEL && (line.isLink() || !onlyLinks))
                .anyMatch(line -> words.matcher(line.text).find());
    }

    /** A company's home page speaks of 当社 and お客様 throughout. */
    private static boolean isSelfDescription(List<Line> body, long weight) {
        List<Line> notices =
                body.stream().filter(line -> line.label == LineLabel.NOTICE).toList();
        return notices.size() >= FEWEST_NOTICES && Line.weigh(notices) * 2 > weight;
    }
}
