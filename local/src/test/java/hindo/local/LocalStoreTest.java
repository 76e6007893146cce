package hindo.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.article.ReadSettings;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.read.Bookmark;
import hindo.core.read.ItemFetcher;
import hindo.core.read.ItemReader;
import hindo.core.read.SkipReason;
import hindo.core.storage.Fetcher;
import hindo.core.task.SkipCount;
import hindo.core.task.TaskListener;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskRunner;
import hindo.core.task.Versions;
import hindo.core.task.Workers;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.run.folder.WordRow;
import hindo.run.rank.Ranking;
import hindo.run.rank.RankingSql;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalStoreTest {
    @TempDir
    static Path folder;

    private static WordRule rule;
    private static Path june;
    private static Path july;
    private static Ranking ofJune;

    /** The months share 20 articles, and the folders' names would be patterns to DuckDB. */
    @BeforeAll
    static void countTwoMonths() throws IOException {
        rule = WordRule.open(WordSettings.defaults());
        june = folder.resolve("it's [june]");
        july = folder.resolve("site=july");
        ofJune = rank(count(warc("june", 0, 60)), false, june);
        rank(count(warc("july", 40, 1100)), true, july);
    }

    @AfterAll
    static void closeRule() {
        rule.close();
    }

    private static String warc(String name, int from, int to) throws IOException {
        try (Warc warc = new Warc(folder, name + ".warc.gz")) {
            for (int i = from; i < to; i++) {
                warc.page(Story.madeUp(i).url(), Story.madeUp(i).html());
            }
        }
        return folder.resolve(name + ".warc.gz").toString();
    }

    private static LocalStore emptyStore() throws IOException {
        return LocalStore.open(Files.createTempDirectory(folder, "store"), 2);
    }

    private static LocalStore count(String... files) throws IOException {
        LocalStore store = emptyStore();
        Plan plan = Plan.of(Arrays.asList(files), WarcBase.COMMON_CRAWL, Fetcher.withDefaults());
        try (Workers workers = new Workers(2, 1)) {
            TaskRunner runner = new TaskRunner(
                    plan.fetcher(), new ArticleReader(ReadSettings.DEFAULT), rule, workers, TaskListener.SILENT);
            plan.eachTask(task -> runner.run(task, store, () -> false).done());
        }
        return store;
    }

    private static Ranking rank(LocalStore store, boolean keepRepeats, Path data) throws IOException {
        try (LocalRanking ranked = store.rank(keepRepeats)) {
            ranked.writeCorpus(data);
            return ranked.ranking();
        }
    }

    private static List<Object> results(LocalStore store) throws IOException {
        return results(rank(store, false, Files.createTempDirectory(folder, "data")));
    }

    private static List<Object> results(Ranking ranking) {
        return List.of(
                ranking.studyWords(),
                ranking.otherWords(),
                ranking.parts(),
                ranking.repeats(),
                ranking.commonestRepeats());
    }

    /** Runs a query in which a name such as {@code <counts>} stands for that file of June's data. */
    private static List<String> query(String sql) throws IOException {
        String bound = sql;
        for (String table : List.of("articles", "counts", "sentences", "forms")) {
            bound = bound.replace("<" + table + ">", Database.parquet(june.resolve(table + ".parquet")));
        }
        try (Database database = Database.open(folder, 1)) {
            List<String> rows = new ArrayList<>();
            database.rows(bound).each(row -> rows.add(String.join(" ", row)));
            return rows;
        }
    }

    @Test
    void twoRunsDataRankAsTheirInputsDo() throws IOException {
        LocalStore merged = emptyStore();
        merged.addRun(0, new Corpus(july), article -> Optional.empty(), List.of(), Versions.of(rule));
        merged.addRun(1, new Corpus(june), article -> Optional.empty(), List.of(), Versions.of(rule));

        assertThat(results(merged))
                .isEqualTo(results(count(
                        folder.resolve("june.warc.gz").toString(),
                        folder.resolve("july.warc.gz").toString())));
    }

    @Test
    void anyNumberOfSlicesGivesTheSameListsAndCorpus() throws IOException {
        LocalStore store = withRepeats();
        List<List<Object>> results = new ArrayList<>();
        for (int slices : List.of(1, 3, 9)) {
            Path data = folder.resolve("in-" + slices);
            try (LocalRanking ranked = store.rank(new RankingSql(slices, false))) {
                ranked.writeCorpus(data);
                List<Object> all = new ArrayList<>(results(ranked.ranking()));
                for (String file : List.of(Corpus.ARTICLES, Corpus.COUNTS, Corpus.SENTENCES, Corpus.FORMS)) {
                    all.add(query("SELECT count(*), bit_xor(hash(one)) FROM %s AS one"
                            .formatted(Database.parquet(data.resolve(file)))));
                }
                results.add(all);
                assertThat(ranked.ranking().commonestRepeats()).hasSizeGreaterThan(5);
                assertThat(ranked.ranking().parts()).anyMatch(part -> part.duplicates() > 0);
            }
        }
        assertThat(results).containsOnly(results.get(0));
    }

    @Test
    void aStoppedRankingGoesOnFromItsLastStep() throws IOException {
        Path work = Files.createTempDirectory(folder, "stopped");
        LocalStore store = LocalStore.open(work, 2);
        store.addRun(0, new Corpus(june), article -> Optional.empty(), List.of(), Versions.of(rule));
        List<Object> whole = results(store);
        FileTime longAgo = FileTime.fromMillis(0);
        List<Path> steps;
        try (Stream<Path> files = Files.walk(work.resolve("steps"))) {
            steps = files.filter(Files::isRegularFile).sorted().toList();
        }
        for (Path step : steps) {
            Files.setLastModifiedTime(step, longAgo);
        }
        Files.delete(steps.get(steps.size() - 1));

        assertThat(results(store)).isEqualTo(whole);
        assertThat(steps)
                .filteredOn(step -> step.toFile().lastModified() > 0)
                .map(step -> step.getFileName().toString())
                .containsExactly("word_sums-0.parquet");
    }

    @Test
    void aBuildWithOtherSqlTakesNoStoredStep() throws Exception {
        Path work = Files.createTempDirectory(folder, "upgraded");
        LocalStore store = LocalStore.open(work, 1);
        store.addRun(0, new Corpus(june), article -> Optional.empty(), List.of(), Versions.of(rule));
        store.rank(false).close();
        Path earlierSteps = work.resolve("steps").toFile().listFiles()[0].toPath();

        rankInAnotherProcess(work, RankingSql.file("holders"));
        assertThat(earlierSteps).exists();
        rankInAnotherProcess(work, "-- Another build.\n" + RankingSql.file("holders"));
        assertThat(earlierSteps).doesNotExist();
    }

    private static void rankInAnotherProcess(Path work, String holdersSql) throws Exception {
        Path build = Files.createTempDirectory(folder, "build");
        Files.writeString(Files.createDirectory(build.resolve("athena-sql")).resolve("holders.sql"), holdersSql);
        Path log = build.resolve("log");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        build + File.pathSeparator + System.getProperty("java.class.path"),
                        Ranker.class.getName(),
                        work.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(process.waitFor()).as(Files.readString(log)).isZero();
    }

    static final class Ranker {
        public static void main(String[] arguments) throws IOException {
            LocalStore.open(Path.of(arguments[0]), 1).rank(false).close();
        }
    }

    /** Six files whose articles share footers, paragraphs and whole bodies, within sites and across them. */
    private static LocalStore withRepeats() throws IOException {
        Random random = new Random(22);
        String[] files = new String[6];
        for (int file = 0; file < files.length; file++) {
            try (Warc warc = new Warc(folder, "repeats-" + file + ".warc.gz")) {
                for (int i = 0; i < 40; i++) {
                    Story own = Story.madeUp(40 * file + i);
                    String text = Story.madeUp(random.nextInt(400)).text()
                            + "\n関連する記事" + "甲乙丙".charAt(random.nextInt(3))
                            + "\n" + "犬猫鳥馬".charAt(random.nextInt(4))
                            + "についての取り組みは全国の自治体に少しずつ広がっているが、費用の負担が課題だという。".repeat(random.nextInt(2));
                    warc.page(own.url(), new Story(own.url(), own.date(), own.title(), text).html());
                }
            }
            files[file] = folder.resolve("repeats-" + file + ".warc.gz").toString();
        }
        return count(files);
    }

    @Test
    void articlesThatAreLeftOutOfARunAreSkips() throws IOException {
        SkipCount earlier = new SkipCount("english.warc.gz", SkipReason.NOT_JAPANESE, 5);
        TaskProgress added = emptyStore()
                .addRun(
                        3,
                        new Corpus(june),
                        article -> Optional.of(SkipReason.OTHER_SITE)
                                .filter(reason -> !article.site().equals("site0.example")),
                        List.of(earlier),
                        Versions.of(rule));

        assertThat(List.of(added.task(), added.position(), added.articles())).containsExactly(3L, 65L, 20L);
        assertThat(added.skips()).containsExactly(earlier, new SkipCount("june.warc.gz", SkipReason.OTHER_SITE, 40));
    }

    @Test
    void filesOfTwoRunsAreRefusedAsOneRunsData() throws IOException {
        Path mixed = Files.createDirectory(folder.resolve("mixed"));
        Files.copy(july.resolve(Corpus.ARTICLES), mixed.resolve(Corpus.ARTICLES));
        for (String file : List.of(Corpus.SENTENCES, Corpus.FORMS)) {
            Files.copy(june.resolve(file), mixed.resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
        assertThatThrownBy(() -> emptyStore()
                        .addRun(0, new Corpus(mixed), article -> Optional.empty(), List.of(), Versions.of(rule)))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining("do not belong together");
    }

    @Test
    void countsAndSentencesBothJoinToTheListByRank() throws IOException {
        List<String> list = ofJune.studyWords().stream()
                .map((WordRow row) -> row.rank() + " " + row.word() + " " + row.count())
                .toList();
        assertThat(list).anyMatch(row -> row.contains(" する "));
        assertThat(query("""
                        SELECT rank, word, sum(count) FROM <counts> JOIN (SELECT DISTINCT rank, word FROM <forms>) USING (rank)
                        GROUP BY ALL ORDER BY rank""")).isEqualTo(list);
        assertThat(query("""
                        SELECT rank, word, count(*) FROM (SELECT unnest(forms) AS form FROM <sentences> WHERE counted)
                        JOIN <forms> USING (form) WHERE rank IS NOT NULL GROUP BY ALL ORDER BY rank""")).isEqualTo(list);
    }

    @Test
    void theQueryOfFormatOneStillWorks() throws IOException {
        assertThat(query("""
                        SELECT month, sum(count) FROM <counts> JOIN <articles> USING (task, position)
                        WHERE spelling = '発表' GROUP BY month ORDER BY month""")).containsExactly("2024-01 30", "2024-02 30");
        assertThat(query("SELECT sum(tokens) FROM <articles> WHERE NOT duplicate"))
                .isEqualTo(query("SELECT sum(count) FROM <counts>"));
    }

    @Test
    void eachArticleCanBeReadAgainFromItsPlace() throws IOException {
        ItemFetcher items = new ItemFetcher(Fetcher.withDefaults(), "text");
        List<String> rows = query("SELECT source, byte_offset, skip, url FROM <articles>");
        assertThat(rows).hasSize(60);
        for (String row : rows) {
            String[] field = row.split(" ", -1);
            Bookmark place = new Bookmark(Long.parseLong(field[1]), Long.parseLong(field[2]));
            try (ItemReader file = items.open(folder.resolve(field[0]).toString(), place)) {
                ReadResult.Text text = (ReadResult.Text) new ArticleReader(ReadSettings.DEFAULT).read(file.next(), "");
                assertThat(text.url()).isEqualTo(field[3]);
            }
        }
    }
}
