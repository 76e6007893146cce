package hindo.core.storage;

/**
 * What tells one version of a file from another.
 *
 * @param size the whole file's length, or {@link Storage#UNKNOWN}
 * @param tag its ETag, else the time of its last change, else the empty string
 */
public record FileVersion(long size, String tag) {

    boolean differsFrom(FileVersion other) {
        return !tag.equals(other.tag) || (size != other.size && Math.min(size, other.size) != Storage.UNKNOWN);
    }

    /** Whether the server said nothing by which a change could be seen. */
    boolean saysNothing() {
        return size == Storage.UNKNOWN && tag.isEmpty();
    }
}
