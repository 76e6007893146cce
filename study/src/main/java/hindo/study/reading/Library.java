package hindo.study.reading;

import hindo.core.UnusableInputException;
import hindo.core.article.ReadResult;
import hindo.core.input.Input;
import hindo.core.input.Plan;
import hindo.core.storage.Locations;
import hindo.core.storage.Storage.StoredFile;
import hindo.study.LeftOut;
import hindo.study.StudyRun;
import java.io.File;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The articles of the inputs, the newest file first. A file is read only as far as its articles are wanted. */
final class Library {
    private static final Pattern DAY_IN_NAME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?=[^/]*$)");

    private final StudyRun run;
    private final LeftOut leftOut;
    private Map<StoredFile, FileOfArticles> byFile = Map.of();
    private List<FileOfArticles> files = List.of();

    Library(Plan plan, StudyRun run, LeftOut leftOut) {
        this.run = run;
        this.leftOut = leftOut;
        update(plan);
    }

    /** Takes the files as they are now, and keeps what was read of those that have not changed. */
    void update(Plan plan) {
        Map<StoredFile, FileOfArticles> now = new LinkedHashMap<>();
        for (Input input : plan.inputs()) {
            for (Input.File file : input.files()) {
                Plan alone = new Plan(
                        List.of(new Input(input.name(), List.of(file), List.of())), plan.base(), plan.fetcher());
                now.put(
                        file.stored(),
                        Objects.requireNonNullElseGet(
                                byFile.get(file.stored()), () -> new FileOfArticles(file, alone)));
            }
        }
        byFile = now;
        files = now.values().stream()
                .sorted(Comparator.comparing((FileOfArticles file) -> file.day).reversed())
                .toList();
    }

    /**
     * Shows the articles while more are wanted. Copies of one article are shown once.
     *
     * @throws UnusableInputException if there is none
     */
    void each(Predicate<Article> wantsMore) throws IOException {
        Set<Object> seen = new HashSet<>();
        for (FileOfArticles file : files) {
            Predicate<Article> isCopy = article -> !seen.add(article.split.wording()) || !seen.add(article.id);
            if (!file.each(isCopy.or(wantsMore))) {
                return;
            }
        }
        if (seen.isEmpty()) {
            throw new UnusableInputException("No Japanese text to read: " + leftOut.whyNoText() + run.adviceOnNoText());
        }
    }

    /** Finds an article by its {@link Article#address}. */
    Optional<Article> find(String address) throws IOException {
        for (FileOfArticles file : files.stream()
                .sorted(Comparator.comparing(one -> !address.endsWith(one.hint)))
                .toList()) {
            Predicate<Article> isIt = article -> address.startsWith(article.id);
            if (!file.each(isIt.negate())) {
                return file.articles.stream().filter(isIt).findFirst();
            }
        }
        return Optional.empty();
    }

    private final class FileOfArticles {
        private final Plan plan;
        private final String day;
        private final String hint;
        private final List<Article> articles = new ArrayList<>();
        private int itemsRead;
        private boolean isWhole;

        /** {@code hindo fetch} names a file for its day. Any other is of the day when it was last changed. */
        FileOfArticles(Input.File file, Plan plan) {
            this.plan = plan;
            hint = Article.hintAt(file.source());
            String location = file.stored().location();
            long changed = Locations.isLocal(location) ? new File(location).lastModified() : System.currentTimeMillis();
            day = DAY_IN_NAME
                    .matcher(file.source())
                    .results()
                    .map(MatchResult::group)
                    .findFirst()
                    .orElseGet(() -> LocalDate.ofInstant(Instant.ofEpochMilli(changed), ZoneId.systemDefault())
                            .toString());
        }

        /** Returns whether more are still wanted after the last. */
        boolean each(Predicate<Article> wantsMore) throws IOException {
            if (!articles.stream().allMatch(wantsMore)) {
                return false;
            }
            if (!isWhole) {
                AtomicInteger items = new AtomicInteger();
                boolean[] wanted = {true};
                plan.eachText(run.reader(List.of()).withMarks(), (source, item) -> {
                    if (items.incrementAndGet() > itemsRead) {
                        itemsRead++;
                        wanted[0] = add(source, item).map(wantsMore::test).orElse(true);
                    }
                    return wanted[0];
                });
                isWhole = wanted[0];
            }
            return isWhole;
        }

        private Optional<Article> add(String source, ReadResult item) {
            leftOut.note(source, item);
            if (item instanceof ReadResult.Text text) {
                articles.add(new Article(text, source, day, run.index().rule()));
                return Optional.of(articles.get(articles.size() - 1));
            }
            return Optional.empty();
        }
    }
}
