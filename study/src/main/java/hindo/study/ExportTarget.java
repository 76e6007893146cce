package hindo.study;

import hindo.core.UnusableInputException;
import hindo.run.folder.FileFaults;
import hindo.run.folder.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOPredicate;

/** Checks, before any work, where an export is to go. It replaces nothing but an earlier export of its own kind. */
public final class ExportTarget {
    private static final Set<String> RUN_NAMES = Stream.concat(
                    RunFiles.TABLES.stream(),
                    Stream.of(RunFiles.DATA, RunFiles.REPORT, RunFiles.SELECTION, RunFiles.MANIFEST, RunFiles.WORK))
            .collect(Collectors.toUnmodifiableSet());

    private ExportTarget() {}

    /**
     * The file to write, with links followed.
     *
     * @param kind recognizes the exports of this format, by any version of Hindo
     * @param inputs the files that the export reads
     * @throws UnusableInputException if it is no place for a file, belongs to any run, is an input, or holds something
     *     else
     */
    public static Path check(Path out, IOPredicate<ZipFile> kind, List<Path> inputs) throws IOException {
        if (Files.exists(out) && !Files.isRegularFile(out)) {
            throw new UnusableInputException("Cannot write %s: it is %s. Give --out the name of a file"
                    .formatted(out, Files.isDirectory(out) ? "a folder" : "not an ordinary file"));
        }
        Path file = real(out);
        for (Path place = file; place.getParent() != null; place = place.getParent()) {
            // macOS and Windows take TOP.CSV for top.csv.
            String name = place.getFileName().toString().toLowerCase(Locale.ROOT);
            if (RUN_NAMES.contains(name) && holdsRun(place.getParent())) {
                throw new UnusableInputException(
                        out + " belongs to a run, and an export never overwrites one. Choose another --out");
            }
        }
        if (Files.exists(file)) {
            for (Path input : inputs) {
                if (Files.exists(input) && Files.isSameFile(input, file)) {
                    throw new UnusableInputException(
                            "%s is also an input of this export (%s). Choose another --out".formatted(out, input));
                }
            }
            // An empty file, as mktemp makes, has nothing to lose.
            if (Files.size(file) > 0 && !isExport(file, kind)) {
                throw new UnusableInputException(
                        out
                                + " exists, and is not an earlier export of this kind. Choose another --out, or remove the file");
            }
        }
        return file;
    }

    private static boolean isExport(Path file, IOPredicate<ZipFile> kind) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return kind.test(zip);
        } catch (IOException | IllegalArgumentException somethingElse) {
            return false;
        }
    }

    private static Path real(Path out) {
        Path file = out.toAbsolutePath();
        try {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    ? file.toRealPath()
                    : file.resolveSibling("").toRealPath().resolve(file.getFileName());
        } catch (IOException failure) {
            throw new UnusableInputException("Cannot write " + out + ": " + FileFaults.cause(failure), failure);
        }
    }

    private static boolean holdsRun(Path folder) {
        return Files.exists(folder.resolve(RunFiles.WORK))
                || (Files.exists(folder.resolve(RunFiles.MANIFEST)) && Files.exists(folder.resolve(RunFiles.WORDS)));
    }
}
