package hindo.run;

import hindo.core.input.Input;
import hindo.core.task.TaskListener;
import java.util.List;

/** Hears how a run goes, on either engine. */
public interface RunListener extends TaskListener {
    /** A step or a failure, in a sentence for the user. */
    void message(String text);

    /** Files in a folder that are of no kind that Hindo reads; often none. */
    void passedOver(List<Input.PassedOver> files);

    /** Counting begins here, with about this many bytes of input, of which an earlier command has read some. */
    void counting(long bytes, long bytesDone);

    /** Counting goes on elsewhere, and has come this far. */
    void waiting(RunStatus status);

    /** Counting is over, whether or not it is complete. */
    void counted();
}
