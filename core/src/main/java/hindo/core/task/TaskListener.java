package hindo.core.task;

/** Receives progress and warnings, from several threads. No count depends on it. */
public interface TaskListener {
    TaskListener SILENT = new TaskListener() {};

    /** An item has been dealt with, which took the task this many bytes further into its input. */
    default void advanced(long bytes, boolean wasArticle) {}

    /** Some input is at fault. The message names the file, the place and the cause, and holds no article text. */
    default void badInput(String message) {}
}
