package hindo.local;

import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.Digest;
import hindo.core.Hindo;
import hindo.core.read.Bookmark;
import hindo.core.read.SkipReason;
import hindo.core.task.Article;
import hindo.core.task.Block;
import hindo.core.task.BlockBuilder;
import hindo.core.task.SkipCount;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskStore;
import hindo.core.task.Versions;
import hindo.core.words.Vocabulary;
import hindo.run.folder.WholeFile;
import hindo.run.rank.RankingSql;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;

/**
 * A run's blocks and markers on this machine, one file each. A file appears whole or not at all, and a marker is
 * written after the blocks that it names, so a process that is killed at any moment leaves a store that can be resumed.
 */
public final class LocalStore implements TaskStore {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** DuckDB gives a thread this many rows of a table at a time, and a thread without rows waits in a busy loop. */
    private static final int ARTICLES_A_THREAD = 122_880;

    private final Path folder;
    private final int threads;
    private final Map<Long, TaskProgress> progress = new ConcurrentSkipListMap<>();

    private LocalStore(Path folder, int threads) {
        this.folder = folder;
        this.threads = threads;
    }

    /** Opens or begins the store in a folder. It fails now, not after the counting, if DuckDB cannot run here. */
    public static LocalStore open(Path folder, int threads) throws IOException {
        Database.open(folder, 1).close();
        LocalStore store = new LocalStore(folder, threads);
        try (DirectoryStream<Path> markers = Files.newDirectoryStream(folder, "task-*.json")) {
            for (Path marker : markers) {
                TaskProgress saved = JSON.readValue(marker.toFile(), TaskProgress.class);
                store.progress.put(saved.task(), saved);
            }
        }
        return store;
    }

    @Override
    public Optional<TaskProgress> progress(long task) {
        return Optional.ofNullable(progress.get(task));
    }

    /** The progress of every task that has any, in the order of the tasks. */
    public Collection<TaskProgress> allProgress() {
        return List.copyOf(progress.values());
    }

    @Override
    public void save(List<Block> blocks, TaskProgress reached) throws IOException {
        for (Block block : blocks) {
            save(block);
        }
        WholeFile.write(markerFile(reached.task()), draft -> JSON.writeValue(draft.toFile(), reached));
        progress.put(reached.task(), reached);
    }

    /** Writes a block, which counts once a marker names it. */
    public void save(Block block) throws IOException {
        WholeFile.write(blockFile(block.id()), draft -> BlockFile.write(block, draft));
    }

    /** Disk space is cheap here, so little work is lost when the process is killed. */
    @Override
    public Duration saveInterval() {
        return Duration.ofSeconds(10);
    }

    @Override
    public void forget(TaskProgress task) throws IOException {
        Files.deleteIfExists(markerFile(task.task()));
        progress.remove(task.task());
        for (long block : task.blocks()) {
            Files.deleteIfExists(blockFile(block));
        }
    }

    /**
     * Stores the articles of a finished run, duplicates included, as one finished task. Ranking them then gives what
     * counting the run's inputs would give. Several threads may each add a run.
     *
     * @param reasonToSkip tells why an article is left out, if it is
     * @param earlierSkips what the run itself skipped
     */
    public TaskProgress addRun(
            long task,
            Corpus corpus,
            Function<Article, Optional<SkipReason>> reasonToSkip,
            List<SkipCount> earlierSkips,
            Versions versions)
            throws IOException {
        AddedRun run = new AddedRun(task, reasonToSkip);
        earlierSkips.forEach(run.skips::add);
        corpus.read(folder, 1, database -> CorpusArticles.each(database, corpus.folder(), run));
        run.saveBlock();
        List<SkipCount> skips = run.skips.rows();
        long read = run.articles + skips.stream().mapToLong(SkipCount::count).sum();
        TaskProgress done = new TaskProgress(
                task, true, read, run.articles, run.characters, run.blocks, skips, Bookmark.START, versions);
        save(List.of(), done);
        return done;
    }

    /** Ranks what is stored. The caller closes the result, which holds a database. */
    public LocalRanking rank(boolean keepRepeats) throws IOException {
        return rank(RankingSql.of(progress.values(), RankingSql.SLICE_CHARACTERS, keepRepeats));
    }

    LocalRanking rank(RankingSql sql) throws IOException {
        List<BlockFile> blocks = blocks();
        // A run that was ranked as partial may have more blocks now, and must not find the steps of that ranking.
        Digest ranked = new Digest()
                .add(sql + Hindo.VERSION + RankingSql.textOfSteps() + new TreeMap<>(LocalRanking.unpacking(0)));
        blocks.forEach(block -> ranked.add(" " + block.id()));
        Path steps = folder.resolve("steps").resolve(ranked.hex());
        if (!Files.exists(steps)) {
            FileUtils.deleteDirectory(folder.resolve("steps").toFile());
        }
        long articles =
                progress.values().stream().mapToLong(TaskProgress::articles).sum();
        Database database = Database.open(folder, (int) Math.min(threads, 1 + articles / ARTICLES_A_THREAD));
        try {
            return new LocalRanking(blocks, database, sql, Files.createDirectories(steps));
        } catch (IOException | RuntimeException | Error failure) {
            database.close();
            throw failure;
        }
    }

    /** The blocks that count, in the order of the input. */
    private List<BlockFile> blocks() {
        return progress.values().stream()
                .flatMap(task -> task.blocks().stream().map(id -> new BlockFile(task.task(), id, blockFile(id))))
                .toList();
    }

    private Path markerFile(long task) {
        return folder.resolve("task-" + task + ".json");
    }

    private Path blockFile(long id) {
        return folder.resolve("block-" + id);
    }

    /** Packs the articles of a finished run into blocks of this store. */
    private final class AddedRun implements CorpusArticles.Visitor {
        private final long task;
        private final Function<Article, Optional<SkipReason>> reasonToSkip;
        private final SkipCount.Tally skips = new SkipCount.Tally();
        private final List<Long> blocks = new ArrayList<>();
        private BlockBuilder unsaved;
        private long articles;
        private long characters;

        AddedRun(long task, Function<Article, Optional<SkipReason>> reasonToSkip) {
            this.task = task;
            this.reasonToSkip = reasonToSkip;
            unsaved = new BlockBuilder(task);
        }

        @Override
        public boolean visit(Article article, BitSet counted, Vocabulary forms) throws IOException {
            Optional<SkipReason> reason = reasonToSkip.apply(article);
            if (reason.isPresent()) {
                skips.add(new SkipCount(article.place().source(), reason.get(), 1));
                return true;
            }
            unsaved.add(article, forms);
            articles++;
            if (unsaved.isFull()) {
                saveBlock();
            }
            return true;
        }

        void saveBlock() throws IOException {
            if (unsaved.size() > 0) {
                characters += unsaved.characters();
                Block block = unsaved.build();
                save(block);
                blocks.add(block.id());
                unsaved = new BlockBuilder(task);
            }
        }
    }
}
