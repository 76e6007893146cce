package hindo.core.task;

import java.util.List;

/**
 * Up to 1,000 pointers that give one item each, or one whole file that may give many.
 *
 * @param id its place among the tasks of its run, from 0, so the same input always gives the same ids
 * @param streamed whether it is one file of many items
 */
public record Task(long id, boolean streamed, List<Pointer> pointers) {
    public static final int MAX_POINTERS = BlockBuilder.MOST_ARTICLES;

    public Task {
        pointers = List.copyOf(pointers);
    }

    /** For messages: {@code task 7 (news.warc.gz and 999 more)}. */
    public String describe() {
        String more = pointers.size() > 1 ? " and " + (pointers.size() - 1) + " more" : "";
        return "task %s (%s%s)".formatted(id, pointers.get(0).source(), more);
    }
}
