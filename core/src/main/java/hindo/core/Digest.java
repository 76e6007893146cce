package hindo.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-256 that is fed piece by piece. */
public final class Digest {
    private final MessageDigest sha256;

    public Digest() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public Digest add(String text) {
        sha256.update(text.getBytes(UTF_8));
        return this;
    }

    public Digest add(InputStream bytes) throws IOException {
        bytes.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha256));
        return this;
    }

    /** The first 64 bits of the hash. The digest is then empty again. */
    public long asLong() {
        return ByteBuffer.wrap(sha256.digest()).getLong();
    }

    /** The whole hash, in 64 hexadecimal digits. */
    public String hex() {
        return HexFormat.of().formatHex(sha256.digest());
    }
}
