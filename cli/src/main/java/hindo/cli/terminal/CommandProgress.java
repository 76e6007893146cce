package hindo.cli.terminal;

import hindo.study.StudyRun;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Shows a command's messages, and a bar from the moment that it reports progress. */
public final class CommandProgress implements StudyRun.Listener, AutoCloseable {
    private final PrintWriter err;
    private @Nullable Bar bar;

    public CommandProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void message(String line) {
        if (bar == null) {
            err.println(line);
        } else {
            bar.println(line);
        }
    }

    @Override
    public void progress(long done, long total, String unit) {
        if (bar == null) {
            bar = new Bar(err, total, 0, "", 1);
        }
        bar.show(done, unit);
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
