package hindo.run.folder;

import hindo.core.UnusableInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks, before any work, where an export is to go. It may lie in a run folder, but not in place of a run's file. */
public final class ExportTarget {
    private static final Set<String> RUN_NAMES = Stream.concat(
                    RunFiles.TABLES.stream(),
                    Stream.of(RunFiles.DATA, RunFiles.REPORT, RunFiles.SELECTION, RunFiles.MANIFEST, RunFiles.WORK))
            .collect(Collectors.toUnmodifiableSet());

    private ExportTarget() {}

    /**
     * The file to write, with links followed.
     *
     * @throws UnusableInputException if it is no place for a file, or belongs to any run
     */
    public static Path check(Path out) {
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
        return file;
    }

    private static Path real(Path out) {
        Path file = out.toAbsolutePath();
        try {
            return Files.exists(file)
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
