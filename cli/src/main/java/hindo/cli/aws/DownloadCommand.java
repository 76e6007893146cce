package hindo.cli.aws;

import hindo.aws.control.Aggregate;
import hindo.aws.control.Session;
import hindo.run.IncompleteRunException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "download", sortOptions = false, description = "Writes the run folder of an aggregated run.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class DownloadCommand extends NamedRunCommand {
    @Mixin
    DownloadOptions download;

    @Override
    int run(Session session) throws IOException {
        Aggregate aggregate = Aggregate.find(session)
                .orElseThrow(() -> new IncompleteRunException(
                        session.run().name() + " has no list yet. Next: hindo aws aggregate " + name));
        return new Download(session, aggregate, download).write(err());
    }
}
