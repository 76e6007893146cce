package hindo.core.article;

import hindo.core.read.SkipReason;
import java.util.List;
import java.util.Optional;

/**
 * The settings that decide which text of an item counts.
 *
 * @param selector CSS that names a page's text; empty to find it automatically
 * @param textField the field of JSON, or column of CSV, that holds the text; {@code a.b} is a nested one
 * @param sites only these hosts and their subdomains; empty for all
 * @param names only the articles whose URL or file this lets through
 * @param period only the articles of these months
 */
public record ReadSettings(String selector, String textField, List<String> sites, NameFilter names, Period period) {
    public static final ReadSettings DEFAULT = new ReadSettings("", "text", List.of());

    public ReadSettings {
        sites = List.copyOf(sites);
    }

    /** Settings that take the articles of any name and month. */
    public ReadSettings(String selector, String textField, List<String> sites) {
        this(selector, textField, sites, NameFilter.ALL, Period.ALWAYS);
    }

    /** Why an article is left out, if it is. A finished run is narrowed by the same rule as a file. */
    public Optional<SkipReason> whyUnwanted(String url, String file, String month) {
        if (!wantsSiteOf(url)) {
            return Optional.of(SkipReason.OTHER_SITE);
        }
        if (!period.contains(month)) {
            return Optional.of(SkipReason.OTHER_MONTH);
        }
        return names.passes(url, file) ? Optional.empty() : Optional.of(SkipReason.EXCLUDED);
    }

    boolean wantsSiteOf(String url) {
        return sites.isEmpty() || sites.stream().anyMatch(site -> Sites.covers(site, url));
    }
}
