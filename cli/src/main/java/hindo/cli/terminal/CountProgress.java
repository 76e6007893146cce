package hindo.cli.terminal;

import hindo.run.RunListener;
import hindo.study.LeftOut;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows a run on this machine: a bar, and the first messages about bad input. */
public final class CountProgress implements RunListener, AutoCloseable {
    private static final int MOST_MESSAGES = 50;
    private static final long MEGABYTE = 1_000_000;

    private final PrintWriter err;
    private @Nullable Bar bar;
    private long startedAt;
    private long bytes;
    private long articles;
    private long messages;

    public CountProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void selecting(String step) {
        println(step);
    }

    @Override
    public void passedOver(List<String> files) {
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
    public void taskFailed(String message) {
        println(message);
    }

    @Override
    public synchronized void ranking() {
        close();
        println("Ranking the words...");
    }

    @Override
    public synchronized void close() {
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
