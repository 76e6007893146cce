package hindo.cli.terminal;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar with rate and time left, under any messages. Where there is no terminal, only the messages show. */
public final class Bar implements AutoCloseable {
    private static final String CLEAR_LINE = "\r\u001b[K";
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final @Nullable ProgressBar bar;
    private boolean closed;

    /**
     * A bar of {@code total} steps, or an endless one for 0. It shows them as {@code unit}s of {@code unitSize} steps.
     */
    public Bar(PrintWriter err, long total, long done, String unit, long unitSize) {
        this.err = err;
        bar = !isTerminal()
                ? null
                : new ProgressBarBuilder()
                        .setInitialMax(total > 0 ? total : -1)
                        .startsFrom(done, Duration.ZERO)
                        .setUnit(unit, unitSize)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(250)
                        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                        .build();
    }

    /** Java can only tell whether standard input and output are terminals, so the launcher looks at standard error. */
    private static boolean isTerminal() {
        return Boolean.getBoolean("hindo.terminal");
    }

    /** Moves the bar, and puts a few words after it. */
    public void show(long done, String note) {
        if (bar != null) {
            bar.stepTo(bar.getMax() > 0 ? Math.min(done, bar.getMax()) : done).setExtraMessage(note);
        }
    }

    /** Prints a line above the bar. */
    public synchronized void println(String message) {
        if (bar != null) {
            draw("");
        }
        err.println(message);
    }

    /** The bar goes straight to the terminal, since {@code err} lets no escape sequence through. */
    private synchronized void draw(String line) {
        if (!closed) {
            System.err.print(CLEAR_LINE + line.strip());
            System.err.flush();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            synchronized (this) {
                draw("");
                closed = true;
            }
        }
    }
}
