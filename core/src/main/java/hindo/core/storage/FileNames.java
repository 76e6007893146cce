package hindo.core.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * File names that are not in the locale's encoding. Japanese Windows writes them in Shift_JIS, and unzip and tar leave
 * them so. Java cannot spell such a path as a string, so its location is a {@code file:} URI, which keeps the bytes.
 */
public final class FileNames {
    private static final String URI_PREFIX = "file:/";

    private FileNames() {}

    /** A name is too short for a detector, so it is UTF-8 if it can be, and otherwise Shift_JIS. */
    public static String decode(byte[] name) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(name)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(name, Charset.forName("windows-31j"));
        }
    }

    /** The readable path of a listed file below its folder, with {@code /} between its parts. */
    public static String relative(String folder, String location) {
        if (!location.startsWith(URI_PREFIX)) {
            return Path.of(folder).relativize(Path.of(location)).toString().replace(File.separatorChar, '/');
        }
        return Arrays.stream(location.split("/", -1))
                .skip(1L + Path.of(folder).toAbsolutePath().getNameCount())
                .map(part -> decode(
                        URLDecoder.decode(part.replace("+", "%2B"), ISO_8859_1).getBytes(ISO_8859_1)))
                .collect(Collectors.joining("/"));
    }

    /** The string that {@link #path} turns back into this path. */
    static String location(Path path) {
        return isSpeltExactly(path) ? path.toString() : "file:" + path.toUri().getRawPath();
    }

    static Path path(String location) {
        return location.startsWith(URI_PREFIX)
                ? Path.of(URI.create("file:///" + location.substring(URI_PREFIX.length())))
                : Path.of(location);
    }

    private static boolean isSpeltExactly(Path path) {
        try {
            return Path.of(path.toString()).equals(path);
        } catch (InvalidPathException unspellable) {
            return false;
        }
    }
}
