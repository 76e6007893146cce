package hindo.cli.aws;

import hindo.aws.athena.Queries;
import hindo.aws.control.Aggregate;
import hindo.aws.control.Cost;
import hindo.aws.control.Session;
import hindo.aws.storage.Bucket;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunSettings;
import hindo.cli.terminal.Summary;
import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Locations;
import hindo.core.storage.Storage;
import hindo.local.ParquetParts;
import hindo.run.GivenPaths;
import hindo.run.Recipe;
import hindo.run.RunResults;
import hindo.run.Tally;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.WholeFile;
import hindo.run.rank.Ranking;
import hindo.run.rank.Rows;
import hindo.study.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Makes the run folder of an aggregated run, with the code that makes it on one machine. */
record Download(Session session, Aggregate aggregate, DownloadOptions options) {
    /** Finds out before anything is paid for that the folder cannot take a run that has not begun. */
    static void refuseIfInTheWay(Session session, DownloadOptions options) throws IOException {
        if (session.runs()
                .find(session.name())
                .filter(run -> run.state() == RunRecord.State.QUEUED)
                .isEmpty()) {
            try (ClaimedFolder folder = ClaimedFolder.claim(options.out, "not begun")) {
                folder.abandon();
                refuseOwnSelection(folder);
            }
        }
    }

    int write(PrintWriter err) throws IOException {
        RunRecord record = session.run();
        Manifest.Settings settings = settings(record.settings());
        List<String> start = new ArrayList<>(List.of("hindo", "aws", "run", record.name()));
        start.addAll(
                record.settings().source().isEmpty()
                        ? List.of(RunFiles.SELECTION)
                        : record.settings().source());
        Manifest.Input asked = new Manifest.Input(RunFiles.SELECTION, 1, 0, record.id());
        GivenPaths paths = new GivenPaths(
                List.of(),
                settings.warcBase(),
                settings.userDictionaries().stream()
                        .map(Manifest.UserDictionary::name)
                        .toList());
        Run run;
        try (ClaimedFolder folder = ClaimedFolder.claim(
                options.out, new Recipe(start, paths, List.of(asked), settings).id(aggregate.versions()))) {
            if (options.data) {
                writeData(folder);
            }
            if (folder.isWhole()) {
                err.println(options.out + " already holds this run.");
                run = RunResults.reopen(folder, Report::write);
            } else {
                Recipe recipe = new Recipe(start, paths, List.of(writeSelection(record, folder)), settings);
                if (!options.data) {
                    // That of an earlier, partial download would not go with these lists.
                    FileUtils.deleteDirectory(
                            folder.path().resolve(RunFiles.DATA).toFile());
                }
                Tally tally = Tally.of(aggregate.tasks(), aggregate.markers(bucket()));
                run = new RunResults(
                                recipe,
                                aggregate.versions(),
                                tally,
                                new Ranking(rows(Aggregate.PARTS), repeats -> {}, rows(Aggregate.RANK)),
                                Report::write)
                        .writeTo(folder);
            }
        }
        int code = Summary.print(run, options.out, err);
        new StatusReport(err).cost(Cost.of(session));
        return code;
    }

    /**
     * Common Crawl is named by its web address, from which anybody who is given the folder can read the same records.
     */
    private Manifest.Settings settings(RunSettings run) {
        String base = run.warcBase().replace(WarcBase.COMMON_CRAWL_S3.location(), WarcBase.COMMON_CRAWL.location());
        return new Manifest.Settings(
                options.top,
                run.words().split(),
                run.words().dictionaries().stream()
                        .map(file -> new Manifest.UserDictionary(file.name(), file.sha256()))
                        .toList(),
                run.reading().selector(),
                run.reading().textField(),
                run.reading().sites(),
                Locations.publicName(base),
                false);
    }

    private Manifest.Input writeSelection(RunRecord run, ClaimedFolder folder) throws IOException {
        Path file = folder.path().resolve(RunFiles.SELECTION);
        Path fetched = folder.work().resolve("fetched.csv");
        fetch(bucket().location(run.selection()), fetched);
        if (Files.exists(file) && Files.mismatch(file, fetched) >= 0) {
            folder.abandon();
            refuseOwnSelection(folder);
        }
        Files.move(fetched, file, StandardCopyOption.ATOMIC_MOVE);
        return Recipe.inputs(Plan.of(List.of(file.toString()), WarcBase.COMMON_CRAWL, bucket().fetcher()))
                .get(0);
    }

    private static void refuseOwnSelection(ClaimedFolder folder) {
        Path file = folder.path().resolve(RunFiles.SELECTION);
        if (Files.exists(file)) {
            throw new UnusableInputException(file + " would be overwritten. Choose another --out");
        }
    }

    /** Athena writes a table as several files, and a run folder has it as one. */
    private void writeData(ClaimedFolder folder) throws IOException {
        session.say().accept("Downloading the Parquet files...");
        Path data = Files.createDirectories(folder.path().resolve(RunFiles.DATA));
        for (String table : List.of(Aggregate.ARTICLES, Aggregate.COUNTS)) {
            List<Path> parts = new ArrayList<>();
            for (Storage.StoredFile part : bucket().fetcher().list(bucket().location(aggregate.folder() + table))) {
                parts.add(folder.work().resolve("part-" + parts.size()));
                fetch(part.location(), parts.get(parts.size() - 1));
            }
            ParquetParts.join(parts, data.resolve(table.replace("/", ".parquet")), folder.work());
        }
    }

    private void fetch(String location, Path file) throws IOException {
        WholeFile.write(file, draft -> {
            try (InputStream content = bucket().fetcher().stream(location, 0)) {
                Files.copy(content, draft);
            }
        });
    }

    private Rows rows(String file) {
        return rows -> Queries.eachRow(bucket(), aggregate.folder() + file, rows);
    }

    private Bucket bucket() {
        return session.stack().bucket();
    }
}
