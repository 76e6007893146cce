package hindo.core.extract;

import java.util.Locale;

/** Why a line is not counted, in the order of the steps that decide it. docs/extraction.md describes each reason. */
enum DropReason {
    NOT_SELECTED,
    OUTSIDE_ARTICLE,
    NAVIGATION,
    SIDEBAR,
    DETAIL,
    HIDDEN,
    CODE,
    TEASER,
    PROFILE,
    SIGN_UP,
    NEXT_ARTICLE,
    STOCK_PHRASE,
    PAYWALL,
    RELATED,
    COMMENTS,
    CAPTION,
    BUTTONS,
    AMONG_LINKS,
    AFTER_END,
    DATE,
    BYLINE,
    EMPTY_HEADING,
    REPEATED_HEADLINE,
    LINK,
    OUTSIDE_BODY,
    SERVICE_PAGE,
    SHOP_PAGE,
    INDEX_PAGE;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
