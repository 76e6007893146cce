package hindo.core.article;

import java.util.List;

/**
 * The settings that decide which text of an item counts.
 *
 * @param selector CSS that names a page's text; empty to find it automatically
 * @param textField the field of JSON, or column of CSV, that holds the text; {@code a.b} is a nested one
 * @param sites only these hosts and their subdomains; empty for all
 */
public record ReadSettings(String selector, String textField, List<String> sites) {
    public static final ReadSettings DEFAULT = new ReadSettings("", "text", List.of());

    public ReadSettings {
        sites = List.copyOf(sites);
    }
}
