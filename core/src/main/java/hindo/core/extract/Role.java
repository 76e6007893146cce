package hindo.core.extract;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What markup claims an element to be, weakest claim first. {@link BoilerplateFilter} may disbelieve it. */
enum Role {
    NONE(""),
    /** A date, a byline, a photo or a button. Such names also turn up on boxes that hold the article. */
    DETAIL("""
            ad ads adsense advert advertisement attention author banner bnr btn button byline cap categories category
            credit cta date follow foot header image images img keywords label login menu meta pagetop paywall photo
            photos pickup pr print publish published register subscribe subscription tag tags thumb thumbnail time
            timestamp tool toolbar tools update updated widget writer"""),
    /** A sidebar, related links and the like. */
    ASIDE("""
            amazlet aside backnumber bio blogcard blogroll comment consent cookie copyright disclaimer drawer footer
            kaerebalink kanren modal nav navbar navi navigation newsletter outbrain pager pagination pochipp popular
            popup profile promo promotion ranking recent recommend recommendation recommendations recommended relate
            related relation respond share sharing side sidebar sidemenu sns social sponsor sponsored taboola toc
            yarpp yyi"""),
    /** Program code, unless it is mostly prose. */
    CODE("code codeblock crayon gist hljs prettyprint sourcecode syntaxhighlighter"),
    /** Named as the article's text, as in {@code entry-content}. */
    BODY(""),
    HIDDEN(""),
    CAPTION("caption captions figcaption"),
    /** Navigation, a footer, comments or code: never the article, however much prose it holds. */
    FOREIGN("breadcrumb breadcrumbs comments commentlist disqus gnav gnavi pankuzu topicpath trackback trackbacks");

    /** The parser copies a misnested element's attributes into every later block, so long ones are not read. */
    static final int LONGEST_ATTRIBUTE = 1000;

    private static final Set<String> SUBJECTS =
            Tags.names("article blog column diary entry kiji main news post release story");
    private static final Set<String> PARTS = Tags.names("body bodycopy content contents honbun lead more text txt");

    /** What follows these words describes a state, not the box: {@code has-sidebar}. */
    private static final Set<String> QUALIFIERS = Tags.names("has is no non not with without");

    private static final Set<String> SCREEN_READER_ONLY =
            Tags.names("screen-reader-text sr-only visually-hidden visuallyhidden material-icons");

    private static final Pattern HIDING_STYLE = Pattern.compile("(?i)display *: *none|visibility *: *hidden");
    private static final Pattern SPACES = Pattern.compile("[\\x00- ]");
    private static final Pattern WORD = Pattern.compile("[A-Z]+[a-z]*|[a-z]+");

    /** Shorter words turn up by chance in generated names such as {@code sc-kAdXq}. */
    private static final int SHORTEST_CAMEL_CASE_WORD = 4;

    /**
     * Recent answers, since a site repeats its names on every page. Threads share it without a lock: an entry is
     * immutable, and a lost one is only worked out again.
     */
    private static final @Nullable Answer[] RECENT = new Answer[1 << 15];

    private record Answer(String attribute, Role role) {}

    /** The words in a class name or an id that claim this role. */
    @SuppressWarnings("ImmutableEnumChecker") // nothing changes the set
    private final Set<String> words;

    Role(String words) {
        this.words = Tags.names(words);
    }

    static Role of(Element element) {
        Role role = ofTag(element);
        // The names on <body> describe the page's layout, not the element.
        if (element.attributesSize() > 0 && !element.nameIs("body") && !element.nameIs("html")) {
            for (Attribute attribute : element.attributes()) {
                if (attribute.getValue().length() <= LONGEST_ATTRIBUTE) {
                    role = role.or(ofAttribute(attribute.getKey(), attribute.getValue()));
                }
            }
        }
        return role;
    }

    Role or(Role other) {
        return other.compareTo(this) > 0 ? other : this;
    }

    static Role ofTag(Element element) {
        return switch (element.normalName()) {
            case "nav", "footer", "dialog", "button", "menu", "search" -> FOREIGN;
            case "figcaption" -> CAPTION;
            case "aside", "noscript", "marquee" -> ASIDE;
            case "header", "form", "address", "time", "label" -> DETAIL;
            case "code" -> element.parent() != null && element.parent().nameIs("pre") ? FOREIGN : CODE;
            case "samp", "xmp" -> CODE;
            default -> NONE;
        };
    }

    private static Role ofAttribute(String key, String value) {
        return switch (key) {
            case "class", "id", "data-testid", "data-component" -> ofNames(value);
            case "itemprop" -> value.equals("articleBody") ? BODY : ofNames(value);
            case "role" ->
                switch (value) {
                    case "navigation", "contentinfo", "dialog", "alertdialog", "menu", "search" -> FOREIGN;
                    case "complementary", "banner", "alert" -> ASIDE;
                    case "tooltip" -> HIDDEN;
                    case "button", "toolbar" -> DETAIL;
                    default -> NONE;
                };
            case "hidden" -> HIDDEN;
            case "style" -> HIDING_STYLE.matcher(value).find() ? HIDDEN : value.contains("monospace") ? CODE : NONE;
            default -> NONE;
        };
    }

    /** Reads the conventional English words in class names and ids: {@code relatedList}, {@code p-article__body}. */
    private static Role ofNames(String attribute) {
        int slot = attribute.hashCode() & (RECENT.length - 1);
        Answer answer = RECENT[slot];
        if (answer == null || !answer.attribute().equals(attribute)) {
            answer = new Answer(
                    attribute, SPACES.splitAsStream(attribute).map(Role::ofName).reduce(NONE, Role::or));
            RECENT[slot] = answer;
        }
        return answer.role();
    }

    private static Role ofName(String name) {
        if (SCREEN_READER_ONLY.contains(name)) {
            return HIDDEN;
        }
        // A colon marks a utility class, such as prose-figcaption:text-sm. WordPress adds a post's tags and categories.
        if (name.indexOf(':') >= 0 || name.startsWith("tag-") || name.startsWith("category-")) {
            return NONE;
        }
        Role role = NONE;
        boolean subject = false;
        boolean body = false;
        for (Matcher match = WORD.matcher(name); match.find(); ) {
            String word = match.group().toLowerCase(Locale.ROOT);
            if (word.length() < SHORTEST_CAMEL_CASE_WORD
                    && !(isEdge(name, match.start() - 1) && isEdge(name, match.end()))) {
                continue;
            }
            if (QUALIFIERS.contains(word)) {
                break;
            }
            for (Role named : List.of(DETAIL, ASIDE, CODE, CAPTION, FOREIGN)) {
                role = named.words.contains(word) ? role.or(named) : role;
            }
            body = subject && PARTS.contains(word);
            subject |= SUBJECTS.contains(word);
        }
        return role == NONE && body ? BODY : role;
    }

    private static boolean isEdge(String name, int at) {
        return at < 0 || at >= name.length() || name.charAt(at) == '-' || name.charAt(at) == '_';
    }
}
