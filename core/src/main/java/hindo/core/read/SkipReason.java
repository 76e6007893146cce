package hindo.core.read;

import java.util.Locale;

/** Why something that was read was not counted. */
public enum SkipReason {
    NOT_JAPANESE,
    NO_ARTICLE,
    NOT_A_PAGE,
    HTTP_STATUS,
    OTHER_SITE,
    EXCLUDED,
    OTHER_MONTH,
    MALFORMED,
    TOO_LARGE,
    MISSING,
    /** The file ends early, so nobody knows how much is lost. */
    TRUNCATED,
    /** The file is not what its name says, such as a maintenance page served in place of a WARC file. */
    WRONG_FORMAT,
    /** A file in an archive or under a prefix that is left out, such as a PDF. */
    UNSUPPORTED;

    public static SkipReason ofLabel(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The name in a run folder, such as {@code not-japanese}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the input is at fault and its user should hear of it. Any crawl has images and English pages. */
    public boolean isBadInput() {
        return this == TOO_LARGE || this == UNSUPPORTED || losesRecord() || losesFile();
    }

    /** Whether one record that may have been an article could not be read. */
    public boolean losesRecord() {
        return this == MALFORMED || this == MISSING;
    }

    /** Whether all or the rest of a file could not be read. */
    public boolean losesFile() {
        return this == TRUNCATED || this == WRONG_FORMAT;
    }
}
