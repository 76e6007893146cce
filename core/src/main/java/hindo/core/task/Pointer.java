package hindo.core.task;

import hindo.core.read.Item;
import hindo.core.read.ItemFetcher;
import hindo.core.read.SkipReason;
import hindo.core.storage.Storage;
import java.io.IOException;

/**
 * A WARC record's byte range, or a whole file.
 *
 * @param location where the file is read from; it may be an absolute path or hold a secret
 * @param source the file's name in messages and in the run folder
 * @param inputName the site of articles that have no URL
 * @param length {@link Storage#UNKNOWN} for a whole file
 * @param fault for a selection's row that points nowhere, what is wrong with it, and {@code offset} is its line; else
 *     empty. Such a row travels with its task, so that it is counted as a skip exactly once like any bad record
 */
public record Pointer(String location, String source, String inputName, long offset, long length, String fault) {

    public static Pointer range(String location, String source, String inputName, long offset, long length) {
        return new Pointer(location, source, inputName, offset, length, "");
    }

    public static Pointer file(String location, String source, String inputName) {
        return new Pointer(location, source, inputName, 0, Storage.UNKNOWN, "");
    }

    public static Pointer badRow(String selection, long line, String fault) {
        return new Pointer("", selection, selection, line, 0, fault);
    }

    public boolean wholeFile() {
        return length == Storage.UNKNOWN;
    }

    /** Fetches the record or the one-article file that this points to. */
    Item fetch(ItemFetcher items) throws IOException {
        if (!fault.isEmpty()) {
            return new Item.Skipped("line " + offset, SkipReason.MALFORMED, fault);
        }
        return wholeFile() ? items.file(location) : items.record(location, offset, length);
    }
}
