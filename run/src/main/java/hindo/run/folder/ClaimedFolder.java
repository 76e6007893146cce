package hindo.run.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.storage.Locations;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A folder that one process holds for one run. Another run's files, and anybody else's, are never overwritten. */
public final class ClaimedFolder implements AutoCloseable {
    private static final String ID = "id";
    private static final String REQUEST = "request";
    private static final String LOCK = "lock";

    private final Path path;
    private final String id;
    private final boolean wasThere;
    private final FileChannel lock;
    private boolean workIsNeeded = true;
    private boolean beginsAgain;

    private ClaimedFolder(Path path, String id, boolean wasThere, FileChannel lock) {
        this.path = path;
        this.id = id;
        this.wasThere = wasThere;
        this.lock = lock;
    }

    /**
     * Takes a new folder, or one that holds this run. An incomplete run of the same request with another id is dropped:
     * its user has put an input right, and what was counted of the old one must not be mixed with the new.
     *
     * @throws UnusableInputException if it is in use, holds something else, or cannot be written
     */
    public static ClaimedFolder claim(Path path, Owner claimant) throws IOException {
        String id = claimant.id();
        String request = claimant.request();
        boolean wasThere = Files.exists(path);
        refuseIfAnothers(path, id, request);
        ClaimedFolder folder = new ClaimedFolder(path, id, wasThere, lock(path));
        try {
            refuseIfAnothers(path, id, request);
            if (ownerId(path).filter(owner -> !owner.equals(id)).isPresent()) {
                folder.beginAgain();
            }
            WholeFile.writeText(workFile(path, ID), text -> text.write(id));
            WholeFile.writeText(workFile(path, REQUEST), text -> text.write(request));
            folder.workIsNeeded = !folder.isWhole();
            return folder;
        } catch (IOException | RuntimeException failure) {
            folder.lock.close();
            throw failure;
        }
    }

    /** Refuses a run folder that is an input or has one in it, whichever way the paths are spelt. */
    public static void refuseIfHoldsInput(Path path, List<String> inputs) throws IOException {
        for (String input : inputs) {
            if (Files.exists(path)
                    && Locations.isLocal(input)
                    && Files.exists(Path.of(input))
                    && Path.of(input).toRealPath().startsWith(path.toRealPath())) {
                throw new UnusableInputException(
                        "--out %s is or holds the input %s. Give the run a folder of its own".formatted(path, input));
            }
        }
    }

    /** Refuses to put a run's selection in place of a file of that name which no run has written. */
    public void refuseIfSelectionIsAnothers() {
        Path file = path.resolve(RunFiles.SELECTION);
        if (Files.exists(file) && !Files.exists(path.resolve(RunFiles.MANIFEST))) {
            throw new UnusableInputException(file + " would be overwritten. Choose another --out");
        }
    }

    /** Whether the work of an earlier try was dropped. */
    public boolean beginsAgain() {
        return beginsAgain;
    }

    public Path path() {
        return path;
    }

    public String id() {
        return id;
    }

    /** Where the run keeps what it needs to resume. */
    public Path work() {
        return path.resolve(RunFiles.WORK);
    }

    /** Whether the run has been finished, with nothing missing. */
    public boolean isWhole() {
        return Files.exists(path.resolve(RunFiles.MANIFEST))
                && RunFiles.TABLES.stream().allMatch(name -> Files.exists(path.resolve(name)))
                && !RunFolder.manifest(path).partial();
    }

    /** Comes before the lists are written, so that a manifest never stands beside lists that are not its own. */
    public void withdrawManifest() throws IOException {
        Files.deleteIfExists(path.resolve(RunFiles.MANIFEST));
        workIsNeeded = true;
    }

    /** Marks the folder as finished. A partial run keeps its work, so that the same command can still complete it. */
    public void writeManifest(Manifest manifest) throws IOException {
        String json = RunFiles.JSON.writerWithDefaultPrettyPrinter().writeValueAsString(manifest);
        WholeFile.writeText(path.resolve(RunFiles.MANIFEST), text -> text.write(json + "\n"));
        workIsNeeded = manifest.partial();
    }

    /** Frees the folder for another run when this one has nothing worth resuming. A selection is worth it. */
    public void abandon() throws IOException {
        if (!Files.exists(path.resolve(RunFiles.MANIFEST)) && !Files.exists(work().resolve(RunFiles.SELECTION))) {
            workIsNeeded = false;
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
        if (!workIsNeeded) {
            FileUtils.deleteDirectory(work().toFile());
            if (!wasThere && FileUtils.isEmptyDirectory(path.toFile())) {
                Files.delete(path);
            }
        }
    }

    /** The old id stays until all else is gone, so that a process which is killed here leaves no work under the new. */
    private void beginAgain() throws IOException {
        withdrawManifest();
        try (Stream<Path> files = Files.list(work())) {
            for (Path file : files.toList()) {
                if (!Set.of(ID, REQUEST, LOCK).contains(file.getFileName().toString())) {
                    FileUtils.forceDelete(file.toFile());
                }
            }
        }
        for (String name : RunFiles.RESULTS) {
            FileUtils.deleteQuietly(path.resolve(name).toFile());
        }
        beginsAgain = true;
    }

    private static Optional<String> ownerId(Path path) throws IOException {
        if (Files.exists(workFile(path, ID))) {
            return Optional.of(Files.readString(workFile(path, ID), UTF_8));
        }
        return Files.exists(path.resolve(RunFiles.MANIFEST))
                ? Optional.of(RunFolder.manifest(path).id())
                : Optional.empty();
    }

    private static boolean holdsIncomplete(Path path, String request) throws IOException {
        return Files.exists(workFile(path, REQUEST))
                && Files.readString(workFile(path, REQUEST), UTF_8).equals(request)
                && (!Files.exists(path.resolve(RunFiles.MANIFEST))
                        || RunFolder.manifest(path).partial());
    }

    private static void refuseIfAnothers(Path path, String id, String request) throws IOException {
        Optional<String> owner = ownerId(path);
        if (owner.isPresent() && !owner.get().equals(id) && !holdsIncomplete(path, request)) {
            throw new UnusableInputException(path + " holds a run of other inputs or settings, of files that have"
                    + " changed since, or of another version of Hindo. Nothing was overwritten: choose another --out");
        }
        Optional<String> inTheWay = RunFiles.RESULTS.stream()
                .filter(name -> Files.exists(path.resolve(name)))
                .findFirst();
        if (owner.isEmpty() && inTheWay.isPresent()) {
            throw new UnusableInputException("%s already has a %s, which the run would overwrite. Choose another --out"
                    .formatted(path, inTheWay.get()));
        }
    }

    /** The system releases the lock when its process ends, however it ends. */
    private static FileChannel lock(Path path) throws IOException {
        FileChannel file;
        try {
            Files.createDirectories(path);
            Path work = Files.createDirectories(path.resolve(RunFiles.WORK));
            file = FileChannel.open(work.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw new UnusableInputException("Cannot write to " + path + ": " + FileFaults.cause(failure), failure);
        }
        if (!tryLock(file)) {
            file.close();
            throw new UnusableInputException(
                    "Another run is writing to " + path + ". Wait until it ends, or choose another --out");
        }
        return file;
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static Path workFile(Path path, String name) {
        return path.resolve(RunFiles.WORK).resolve(name);
    }

    /**
     * What tells one run from another.
     *
     * @param id equal for two runs only if one can resume the other
     * @param request equal for two runs of the same command, even if its inputs have changed in between
     */
    public record Owner(String id, String request) {
        private static final int DIGITS = 32;

        /** Hashes the values that make up each. */
        public static Owner of(List<?> id, List<?> request) {
            return new Owner(hash(id), hash(request));
        }

        private static String hash(List<?> values) {
            return new Digest()
                    .add(RunFiles.JSON.valueToTree(values).toString())
                    .hex()
                    .substring(0, DIGITS);
        }
    }
}
