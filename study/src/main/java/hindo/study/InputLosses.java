package hindo.study;

import hindo.core.article.ReadResult;
import hindo.core.storage.Locations;
import hindo.core.task.SkipCount;
import hindo.run.RunStatus;
import java.util.List;

/** Judges the input of a command that reads text without counting it. It asks {@link RunStatus}, as a count does. */
public final class InputLosses {
    private final SkipCount.Tally skips = new SkipCount.Tally();
    private long items;
    private long articles;
    private long lostRecords;

    public void note(String source, ReadResult item) {
        items++;
        if (item instanceof ReadResult.NoArticle nothing) {
            skips.add(new SkipCount(
                    Locations.withoutHome(source), nothing.skipped().reason(), 1));
            lostRecords += nothing.skipped().reason().losesRecord() ? 1 : 0;
        } else {
            articles++;
        }
    }

    public long articles() {
        return articles;
    }

    /** What would keep a count of the same items from being complete, in words. It is empty if nothing would. */
    public List<String> gaps() {
        return RunStatus.losses(skips.rows(), lostRecords, items);
    }
}
