package hindo.cli.terminal;

import hindo.core.input.Input;
import hindo.run.RunListener;
import hindo.run.RunStatus;
import hindo.study.LeftOut;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows a run on either engine: a bar, and the first messages about bad input. */
public final class RunProgress implements RunListener {
    private static final int MOST_MESSAGES = 50;
    private static final long MEGABYTE = 1_000_000;

    private final PrintWriter err;
    private @Nullable Bar bar;
    private long startedAt;
    private long bytes;
    private long articles;
    private long messages;

    public RunProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void message(String text) {
        println(text);
    }

    @Override
    public void passedOver(List<Input.PassedOver> files) {
        LeftOut.passedOver(files, this::println);
    }

    @Override
    public synchronized void counting(long total, long bytesDone) {
        if (bytesDone > 0) {
            println("Going on from where the last run stopped.");
        }
        bytes = bytesDone;
        startedAt = System.nanoTime();
        bar = total > 10 * MEGABYTE || total == 0
                ? new Bar(err, total, bytesDone, " MB", MEGABYTE)
                : new Bar(err, total, bytesDone, " kB", 1000);
    }

    @Override
    public synchronized void advanced(long moreBytes, boolean wasArticle) {
        bytes += moreBytes;
        articles += wasArticle ? 1 : 0;
        if (bar != null) {
            bar.show(bytes, (long) (articles * 1e9 / (System.nanoTime() - startedAt)) + " articles/s");
        }
    }

    @Override
    public synchronized void badInput(String message) {
        if (++messages <= MOST_MESSAGES) {
            println(message);
        }
    }

    @Override
    public synchronized void waiting(RunStatus status) {
        if (bar == null) {
            bar = new Bar(err, status.tasks(), status.tasksDone(), " tasks", 1);
        }
        bar.show(status.tasksDone(), String.format(Locale.ROOT, "%,d articles", status.articles()));
    }

    @Override
    public synchronized void counted() {
        if (messages > MOST_MESSAGES) {
            println(String.format(Locale.ROOT, "... and %,d more such messages.", messages - MOST_MESSAGES));
            messages = 0;
        }
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    /** A message can quote a file's bytes, and is kept to one line. */
    private synchronized void println(String message) {
        String plain = message.replaceAll("\\p{Cntrl}", " ");
        if (bar == null) {
            err.println(plain);
        } else {
            bar.println(plain);
        }
    }
}
