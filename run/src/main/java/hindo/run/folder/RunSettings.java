package hindo.run.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.article.NameFilter;
import hindo.core.article.Period;
import hindo.core.article.ReadSettings;
import hindo.core.input.WarcBase;
import hindo.core.words.SplitMode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The options that shape a list, on either engine.
 *
 * @param top how many rows {@code top.csv} has
 * @param include like {@code exclude}, patterns of a {@link NameFilter}; a manifest may lack both
 * @param warcBase where the files that a selection names are
 * @param keepRepeats whether repeated sentences and reprints count, as they did in every run of format 1
 */
public record RunSettings(
        int top,
        SplitMode split,
        List<UserDictionary> userDictionaries,
        String selector,
        String textField,
        List<String> sites,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> include,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> exclude,
        Period period,
        String warcBase,
        boolean keepRepeats) {
    public static final RunSettings DEFAULT = new RunSettings(
            5000,
            SplitMode.B,
            List.of(),
            ReadSettings.DEFAULT.selector(),
            ReadSettings.DEFAULT.textField(),
            List.of(),
            List.of(),
            List.of(),
            Period.ALWAYS,
            WarcBase.COMMON_CRAWL.location(),
            false);

    public ReadSettings reading() {
        return new ReadSettings(selector, textField, sites, new NameFilter(include, exclude), period);
    }

    public WarcBase base() {
        return new WarcBase(warcBase);
    }

    public RunSettings withTop(int rows) {
        return new RunSettings(
                rows,
                split,
                userDictionaries,
                selector,
                textField,
                sites,
                include,
                exclude,
                period,
                warcBase,
                keepRepeats);
    }

    public RunSettings withWarcBase(String location) {
        return new RunSettings(
                top,
                split,
                userDictionaries,
                selector,
                textField,
                sites,
                include,
                exclude,
                period,
                location,
                keepRepeats);
    }

    /** A Sudachi user dictionary, which is known by its hash. */
    public record UserDictionary(String name, String sha256) {
        public static List<UserDictionary> of(List<Path> files) throws IOException {
            List<UserDictionary> dictionaries = new ArrayList<>();
            for (Path file : files) {
                if (!Files.isRegularFile(file)) {
                    throw new UnusableInputException(file + ": no such user dictionary");
                }
                try (InputStream content = Files.newInputStream(file)) {
                    String sha256 = new Digest().add(content).hex();
                    dictionaries.add(new UserDictionary(String.valueOf(file.getFileName()), sha256));
                }
            }
            return dictionaries;
        }
    }
}
