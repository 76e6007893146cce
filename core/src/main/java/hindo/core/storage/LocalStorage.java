package hindo.core.storage;

import hindo.core.storage.StorageException.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * This machine's files. A listing leaves out corpora and what is hidden. It has {@code .hindo}, which marks an
 * unfinished run, as one entry, even where that is a folder.
 */
final class LocalStorage implements Storage {
    @Override
    public Download open(String location, long offset, long length) throws IOException {
        Path file = FileNames.path(location);
        if (!Files.isRegularFile(file)) {
            throw new StorageException(Kind.MISSING, "no such file");
        }
        if (!Files.isReadable(file)) {
            throw new IOException("permission denied");
        }
        FileVersion version = version(file);
        if (offset > version.size() || length > version.size() - offset) {
            throw StorageException.endsAt(version.size());
        }
        InputStream bytes = Channels.newInputStream(FileChannel.open(file).position(offset));
        return new Download(
                new ProxyInputStream(bytes) {
                    @Override
                    protected void afterRead(int count) throws IOException {
                        if (version.differsFrom(version(file))) {
                            throw StorageException.changed();
                        }
                    }
                },
                version);
    }

    private static FileVersion version(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return new FileVersion(attributes.size(), attributes.lastModifiedTime().toString());
    }

    @Override
    public List<StoredFile> list(String location) throws IOException {
        Path root = Path.of(location);
        if (!Files.isRegularFile(root) && !Files.isDirectory(root)) {
            throw new StorageException(
                    Kind.MISSING,
                    Files.exists(root) ? "a pipe or device; save it to a file first" : "no such file or folder");
        }
        Map<String, StoredFile> found = new TreeMap<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(root) && folder.endsWith(".hindo")) {
                    visitFile(folder, attributes);
                }
                boolean wanted = folder.equals(root) || !(isHidden(folder) || isCorpus(folder));
                return wanted ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.endsWith(".hindo") || (attributes.isRegularFile() && (file.equals(root) || !isHidden(file)))) {
                    String name = FileNames.location(file);
                    String changed = attributes.lastModifiedTime().toString();
                    found.put(name, new StoredFile(name, attributes.size(), changed));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException || isHidden(file)) {
                    return FileVisitResult.CONTINUE;
                }
                throw new IOException("cannot open " + file, failure);
            }
        });
        return List.copyOf(found.values());
    }

    private static boolean isHidden(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    private static boolean isCorpus(Path folder) {
        return Files.exists(folder.resolve("hindo-run-id"));
    }
}
