package hindo.cli.aws;

import hindo.aws.control.Aggregate;
import hindo.aws.control.Session;
import hindo.aws.control.Submission;
import hindo.aws.table.RunRecord;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Selects, waits, aggregates and downloads: the whole run.",
        footer = {
            "",
            "The run goes on if this command is stopped, and the same command picks it up again.",
            "",
            "Examples:",
            "  hindo aws run news --crawl CC-MAIN-2021-21 --site news.yahoo.co.jp --limit 2000 --out news",
            "  hindo aws run tech --crawl latest --site itmedia.co.jp --limit 2000 --out tech",
            "  hindo aws run november --news 2026-11 --files 40 --out november",
            "  hindo aws run mine s3://my-bucket/warc/ --out mine"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RunCommand extends NamedRunCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = SelectOptions.INPUT)
    String input = "";

    @Mixin
    DownloadOptions download;

    @Option(names = "--allow-partial", description = "Write a list, marked as partial, even if the run is incomplete.")
    boolean allowPartial;

    @Mixin
    SelectOptions selection;

    @Override
    int run(Session session) throws IOException {
        Submission submission = selection.submission(input);
        Download.refuseIfInTheWay(session, download);
        boolean resumed = session.runs()
                .find(name)
                .filter(run -> run.state() == RunRecord.State.QUEUED)
                .isPresent();
        submission.submit(session);
        Steps steps = new Steps(session);
        Optional<Aggregate> whole = Aggregate.find(session).filter(found -> !found.partial());
        if (whole.isEmpty()) {
            if (resumed && !allowPartial) {
                steps.retryIfStuck();
            }
            steps.await(err());
        }
        return new Download(session, whole.isPresent() ? whole.get() : steps.aggregate(allowPartial), download)
                .write(err());
    }
}
