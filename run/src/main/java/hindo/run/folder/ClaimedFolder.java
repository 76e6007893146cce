package hindo.run.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.UnusableInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A folder that one process holds for one run. Another run's files, and anybody else's, are never overwritten. */
public final class ClaimedFolder implements AutoCloseable {
    private final Path path;
    private final String id;
    private final boolean wasThere;
    private final FileChannel lock;
    private boolean workIsNeeded = true;

    private ClaimedFolder(Path path, String id, boolean wasThere, FileChannel lock) {
        this.path = path;
        this.id = id;
        this.wasThere = wasThere;
        this.lock = lock;
    }

    /**
     * Takes a new folder, or one that holds the run with this id.
     *
     * @throws UnusableInputException if it is in use, holds something else, or cannot be written
     */
    public static ClaimedFolder claim(Path path, String id) throws IOException {
        boolean wasThere = Files.exists(path);
        refuseIfAnothers(path, id);
        ClaimedFolder folder = new ClaimedFolder(path, id, wasThere, lock(path));
        try {
            refuseIfAnothers(path, id);
            WholeFile.writeText(idFile(path), text -> text.write(id));
            folder.workIsNeeded = !folder.isWhole();
            return folder;
        } catch (IOException | RuntimeException failure) {
            folder.lock.close();
            throw failure;
        }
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

    private static void refuseIfAnothers(Path path, String id) throws IOException {
        Optional<String> owner = Files.exists(idFile(path))
                ? Optional.of(Files.readString(idFile(path), UTF_8))
                : Files.exists(path.resolve(RunFiles.MANIFEST))
                        ? Optional.of(RunFolder.manifest(path).id())
                        : Optional.empty();
        if (owner.isPresent() && !owner.get().equals(id)) {
            throw new UnusableInputException(path + " holds a run of other inputs or settings, or of files that have"
                    + " changed since. Nothing was overwritten: choose another --out, or delete that folder");
        }
        Optional<String> inTheWay = Stream.concat(RunFiles.TABLES.stream(), Stream.of(RunFiles.DATA, RunFiles.REPORT))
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
            file = FileChannel.open(work.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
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

    private static Path idFile(Path path) {
        return path.resolve(RunFiles.WORK).resolve("id");
    }
}
