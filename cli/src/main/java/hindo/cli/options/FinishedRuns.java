package hindo.cli.options;

import hindo.run.folder.Run;
import hindo.run.folder.RunFolder;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Opens the RUN that a command is given. */
public final class FinishedRuns {
    private FinishedRuns() {}

    /** Reads the folder, and warns on {@code err} if its list is partial. */
    public static Run read(Path folder, PrintWriter err) {
        Run run = RunFolder.read(folder);
        if (run.manifest().partial()) {
            err.println("Warning: the list in " + folder + " is PARTIAL: "
                    + String.join("; ", run.manifest().missing()) + ".");
        }
        return run;
    }
}
