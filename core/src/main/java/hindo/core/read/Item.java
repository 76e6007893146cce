package hindo.core.read;

import hindo.core.Limits;
import java.util.Locale;
import java.util.function.Supplier;

/** One thing in a file that may be an article. A missing URL or date is the empty string. */
@SuppressWarnings("ArrayRecordComponent") // copying every page would cost more than it protects
public sealed interface Item {
    /** Where in its file it is, such as {@code byte 4096} or {@code line 7}; empty for the whole file. */
    String place();

    /** Its size in bytes, roughly. */
    int size();

    /** A web page, not yet decoded. Its article has still to be extracted. */
    record WebPage(String place, byte[] bytes, String url, String captured) implements Item {
        @Override
        public int size() {
            return bytes.length;
        }
    }

    /** A text that counts whole. Its prose is made on demand, so that the threads that count also decode and parse. */
    record Document(String place, int size, Supplier<Prose> prose, String url, String captured) implements Item {
        /** Plain text that is counted as given. */
        public static Document asGiven(String place, byte[] bytes, String url, String captured) {
            return new Document(place, bytes.length, () -> new Prose("", Decoding.text(bytes), false), url, captured);
        }
    }

    /**
     * The text of a {@link Document}.
     *
     * @param dialogue whether it is a book or subtitles, where a short sentence that comes again is not boilerplate
     * @param marked gives the body with its {@link Marks}, or the empty string if it has none
     */
    record Prose(String headline, String body, boolean dialogue, Supplier<String> marked) {
        public Prose(String headline, String body, boolean dialogue) {
            this(headline, body, dialogue, () -> "");
        }
    }

    /** An article's fields as a JSON object, not yet parsed. */
    record JsonRecord(String place, String json) implements Item {
        @Override
        public int size() {
            return json.length() * 2;
        }
    }

    /**
     * An item of a file in an archive.
     *
     * @param inputName the item's site if it has no URL; empty where the archive's own name serves
     */
    record InArchive(String path, String inputName, Item item) implements Item {
        @Override
        public String place() {
            return item.place().isEmpty() ? path : path + ", " + item.place();
        }

        @Override
        public int size() {
            return item.size();
        }
    }

    /** Something that is not counted, and why. */
    record Skipped(String place, SkipReason reason, String cause) implements Item {
        @Override
        public int size() {
            return 0;
        }

        static Skipped overPageLimit(String place) {
            return new Skipped(
                    place, SkipReason.TOO_LARGE, "over the limit of " + (Limits.PAGE_BYTES >> 20) + " MiB for a page");
        }

        static Skipped overRecordLimit(String place) {
            String cause = String.format(Locale.ROOT, "over the limit of %,d characters", Limits.LINE_CHARACTERS);
            return new Skipped(place, SkipReason.TOO_LARGE, cause);
        }

        /** Such as {@code news.warc.gz, byte 4096: the gzip checksum is wrong}. */
        public String describe(String source) {
            return source + (place.isEmpty() ? "" : ", " + place) + ": " + cause;
        }
    }
}
