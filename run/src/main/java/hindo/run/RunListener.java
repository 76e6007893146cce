package hindo.run;

import hindo.core.task.TaskListener;
import java.util.List;

/** Hears how a run on this machine goes. */
public interface RunListener extends TaskListener {
    /** Files in a folder that are of no kind that Hindo reads; often none. */
    default void passedOver(List<String> files) {}

    /** A step in searching Common Crawl's index. */
    default void selecting(String step) {}

    /** Counting begins, with about this many bytes of input, of which an earlier go has read {@code bytesDone}. */
    default void counting(long bytes, long bytesDone) {}

    default void taskFailed(String message) {}

    /** Counting is over, and the words are being ranked. */
    default void ranking() {}
}
