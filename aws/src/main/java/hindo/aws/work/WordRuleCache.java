package hindo.aws.work;

import hindo.aws.storage.Bucket;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.run.folder.RunSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * The word rules that recent runs have asked for. A worker can outlive many runs, each with dictionaries of its own, so
 * the rules that were used longest ago are closed, though never while a task has one.
 */
final class WordRuleCache implements AutoCloseable {
    private static final int KEPT = 2;

    private final Bucket bucket;
    /** The rules in the order of their last use. */
    private final Map<List<Object>, Loan> open = new LinkedHashMap<>(KEPT, 1, true);

    WordRuleCache(Bucket bucket) {
        this.bucket = bucket;
    }

    synchronized Loan borrow(RunSettings settings) throws IOException {
        List<Object> key = List.of(settings.split(), settings.userDictionaries());
        Loan loan = open.get(key);
        if (loan == null) {
            loan = load(settings);
            open.put(key, loan);
        }
        loan.borrowers++;
        return loan;
    }

    private Loan load(RunSettings settings) throws IOException {
        Path folder = Files.createTempDirectory("hindo-dictionaries");
        try {
            List<Path> files = new ArrayList<>();
            for (RunSettings.UserDictionary dictionary : settings.userDictionaries()) {
                // The extension is kept, as it tells a source from a compiled dictionary.
                Path file =
                        folder.resolve(files.size() + "/" + dictionary.name().replaceAll("[^\\w.-]", "_"));
                FileUtils.copyInputStreamToFile(bucket.read(Bucket.dictionary(dictionary.sha256())), file.toFile());
                files.add(file);
            }
            return new Loan(
                    WordRule.open(
                            new WordSettings(WordSettings.defaults().systemDictionary(), settings.split(), files)),
                    folder);
        } catch (IOException | RuntimeException failure) {
            FileUtils.deleteQuietly(folder.toFile());
            throw failure;
        }
    }

    private synchronized void giveBack(Loan returned) {
        returned.borrowers--;
        for (Iterator<Loan> loans = open.values().iterator(); open.size() > KEPT && loans.hasNext(); ) {
            Loan loan = loans.next();
            if (loan.borrowers == 0) {
                loans.remove();
                loan.unload();
            }
        }
    }

    @Override
    public synchronized void close() {
        open.values().forEach(Loan::unload);
    }

    /** A rule that stays open until each of its borrowers has closed the loan. */
    final class Loan implements AutoCloseable {
        private final WordRule rule;
        private final Path folder;
        private int borrowers;

        private Loan(WordRule rule, Path folder) {
            this.rule = rule;
            this.folder = folder;
        }

        WordRule rule() {
            return rule;
        }

        private void unload() {
            rule.close();
            FileUtils.deleteQuietly(folder.toFile());
        }

        @Override
        public void close() {
            giveBack(this);
        }
    }
}
