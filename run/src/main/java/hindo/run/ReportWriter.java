package hindo.run;

import hindo.run.folder.Run;
import java.io.IOException;
import java.nio.file.Path;

/** Writes a run's {@code report.html} into its folder. */
@FunctionalInterface
public interface ReportWriter {
    void write(Path folder, Run run) throws IOException;
}
