package hindo.run.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file so that it appears whole or not at all, even if the disk fills or the power fails. */
public final class WholeFile {
    private WholeFile() {}

    /** Has {@code content} make a hidden file beside the target, then renames that. */
    public static void write(Path target, IOConsumer<Path> content) throws IOException {
        Path draft = target.resolveSibling("." + target.getFileName() + ".part");
        try {
            Files.deleteIfExists(draft);
            content.accept(draft);
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new IOException("Cannot write " + target + ": " + FileFaults.cause(failure), failure);
        } finally {
            draft.toFile().delete();
        }
    }

    /** Writes UTF-8 text in the same way. */
    public static void writeText(Path target, IOConsumer<Writer> content) throws IOException {
        write(target, draft -> {
            try (Writer text = Files.newBufferedWriter(draft, UTF_8)) {
                content.accept(text);
            } catch (UncheckedIOException failure) {
                throw failure.getCause();
            }
        });
    }
}
