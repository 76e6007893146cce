package hindo.core.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** File names as bytes. Japanese Windows writes them in Shift_JIS, and unzip and tar leave them so. */
public final class FileNames {
    private FileNames() {}

    /** A name is too short for a detector, so it is UTF-8 if it can be, and otherwise Shift_JIS. */
    public static String decode(byte[] name) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(name)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(name, Charset.forName("windows-31j"));
        }
    }
}
