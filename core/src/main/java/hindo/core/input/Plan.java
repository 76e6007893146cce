package hindo.core.input;

import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadSettings;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.task.Pointer;
import hindo.core.task.Task;
import hindo.core.task.TaskCutter;
import hindo.core.task.TaskTexts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.io.function.Uncheck;

/** The inputs of a run, and the tasks that they make. The same inputs make the same tasks every time. */
public record Plan(List<Input> inputs, WarcBase base, Fetcher fetcher) {

    /**
     * Looks at files, folders and URLs.
     *
     * @throws UnusableInputException if one is missing
     */
    public static Plan of(List<String> locations, WarcBase base, Fetcher fetcher) throws IOException {
        return of(locations, base, fetcher, ReadSettings.DEFAULT.textField());
    }

    /** Looks at files, folders and URLs, where JSON and CSV have their text under the name {@code textField}. */
    public static Plan of(List<String> locations, WarcBase base, Fetcher fetcher, String textField) throws IOException {
        List<Input> inputs = new ArrayList<>();
        for (String location : locations) {
            inputs.add(Input.at(location, fetcher, textField));
        }
        Plan plan = new Plan(List.copyOf(inputs), base, fetcher);
        if (plan.hasSelection() && Locations.isLocal(base.location()) && !Files.isDirectory(Path.of(base.location()))) {
            throw new UnusableInputException("The WARC base " + base.location() + " is not a folder");
        }
        return plan;
    }

    /** Whether all bytes come from this machine's own files. */
    public boolean isLocal() {
        return (!hasSelection() || Locations.isLocal(base.location()))
                && inputs.stream().allMatch(input -> Locations.isLocal(input.name()));
    }

    public boolean hasSelection() {
        return inputs.stream().flatMap(input -> input.files().stream()).anyMatch(Input.File::selection);
    }

    /** Passes on each task in turn until the visitor returns false. Selections are read afresh, never held. */
    public void eachTask(IOPredicate<Task> visitor) throws IOException {
        TaskCutter cutter = new TaskCutter(task -> {
            if (!Uncheck.test(visitor, task)) {
                throw new VisitorStoppedException();
            }
        });
        try {
            for (Input input : inputs) {
                for (Input.File file : input.files()) {
                    pointers(file, cutter);
                }
            }
            cutter.finish();
        } catch (VisitorStoppedException stopped) {
            return;
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /** Reads the articles in order, duplicates included, until the visitor returns false. */
    public void eachText(ArticleReader reader, TaskTexts.Visitor visitor) throws IOException {
        TaskTexts texts = new TaskTexts(fetcher, reader);
        eachTask(task -> texts.read(task, visitor));
    }

    private void pointers(Input.File file, Consumer<Pointer> pointers) throws IOException {
        String location = file.stored().location();
        if (!file.selection()) {
            pointers.accept(Pointer.file(location, file.source(), file.inputName()));
            return;
        }
        try (InputStream csv = fetcher.stream(location, 0)) {
            new Selection(file.source(), base).read(csv, pointers);
        }
    }

    private static final class VisitorStoppedException extends RuntimeException {}
}
