package hindo.run;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.crawl.CdxIndex;
import hindo.core.crawl.CrawlQuery;
import hindo.core.crawl.NewsFiles;
import hindo.core.input.Plan;
import hindo.core.input.SelectionRow;
import hindo.core.input.WarcBase;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunInputs;
import hindo.run.folder.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Articles that are selected in Common Crawl. The selection is made once and saved, so a run that resumes counts the
 * same pages even if {@code latest} has moved on, or the month has gained files.
 */
public record CommonCrawlSource(WarcBase base, Fetcher fetcher, GivenPaths paths, Manifest.Settings settings) {

    public Source crawl(CrawlQuery query, String indexUrl, Fetcher indexFetcher) {
        return source(query.arguments(), (folder, listener) -> {
            CdxIndex index =
                    new CdxIndex(indexUrl, indexFetcher, (request, question) -> recall(folder, request, question));
            CrawlQuery resolved = index.resolve(query);
            return plan(folder, resolved.arguments(), () -> index.select(resolved, listener::selecting));
        });
    }

    public Source news(NewsFiles files) {
        return source(
                files.arguments(),
                (folder, listener) -> plan(folder, files.arguments(), () -> files.select(base, fetcher)));
    }

    private Source source(List<String> arguments, Planner planner) {
        return new Source() {
            @Override
            public Recipe asked() {
                return recipe(arguments, List.of());
            }

            @Override
            public Planned plan(ClaimedFolder folder, RunListener listener) throws IOException {
                try {
                    return planner.plan(folder, listener);
                } catch (UnusableInputException nothingToCount) {
                    folder.abandon();
                    throw nothingToCount;
                } catch (FetchFailedException failure) {
                    String advice = failure.isRefused() ? IncompleteRunException.REFUSED : "Common Crawl is often busy";
                    throw new IncompleteRunException(
                            "%s.\n%s. Run the same command later to go on".formatted(failure.getMessage(), advice));
                }
            }
        };
    }

    private Source.Planned plan(ClaimedFolder folder, List<String> arguments, Selector selector) throws IOException {
        Path kept = folder.work().resolve(RunFiles.SELECTION);
        Path shown = folder.path().resolve(RunFiles.SELECTION);
        if (!Files.exists(kept)) {
            if (Files.exists(shown) && !Files.exists(folder.path().resolve(RunFiles.MANIFEST))) {
                throw new UnusableInputException(shown + " would be overwritten. Choose another --out");
            }
            List<SelectionRow> rows = selector.select();
            WholeFile.writeText(kept, text -> SelectionRow.write(rows, text));
        }
        WholeFile.write(shown, draft -> Files.copy(kept, draft));
        RunInputs.remember(folder.id(), List.of(shown.toString()), base);
        Plan plan = Plan.of(List.of(kept.toString()), base, fetcher);
        return new Source.Planned(plan, recipe(arguments, Recipe.inputs(plan)));
    }

    private Recipe recipe(List<String> arguments, List<Manifest.Input> inputs) {
        return new Recipe(
                Stream.concat(Stream.of("hindo", "count"), arguments.stream()).toList(), paths, inputs, settings);
    }

    private static String recall(ClaimedFolder folder, String request, CdxIndex.Question question) throws IOException {
        Path kept = folder.work().resolve("index-" + new Digest().add(request).hex());
        if (!Files.exists(kept)) {
            String answer = question.ask();
            WholeFile.writeText(kept, text -> text.write(answer));
        }
        return Files.readString(kept);
    }

    @FunctionalInterface
    private interface Planner {
        Source.Planned plan(ClaimedFolder folder, RunListener listener) throws IOException;
    }

    @FunctionalInterface
    private interface Selector {
        List<SelectionRow> select() throws IOException;
    }
}
