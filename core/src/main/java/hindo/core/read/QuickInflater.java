package hindo.core.read;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import com.fulcrumgenomics.jlibdeflate.LibdeflateException;
import java.nio.ByteBuffer;

/**
 * Inflates with libdeflate, which is over twice as fast as the JDK's zlib but cannot stream. Whatever it declines is
 * left to the JDK, so it changes no result.
 */
final class QuickInflater {
    private QuickInflater() {}

    /**
     * Advances both buffers. False if the input is not one whole, sound stream, if the output has too little room, or
     * if the library does not load on this machine.
     */
    static boolean inflate(ByteBuffer input, ByteBuffer output) {
        try (LibdeflateDecompressor libdeflate = new LibdeflateDecompressor()) {
            libdeflate.deflateDecompressEx(input, output);
            return true;
        } catch (LibdeflateException | LinkageError declined) {
            return false;
        }
    }
}
