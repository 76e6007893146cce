package hindo.run.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import hindo.core.UnusableInputException;
import hindo.core.read.Decoding;
import hindo.core.read.SkipReason;
import hindo.core.storage.Locations;
import hindo.core.task.SkipCount;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads a run folder from either engine. Whatever is wrong with it is an {@link UnusableInputException}. */
public final class RunFolder {
    public static final String OWN_LIST = "open-news";

    private RunFolder() {}

    /**
     * The folder that a user means by a name. {@code open-news} is Hindo's own list, unless a file here has that name.
     */
    public static Path named(String name) {
        return name.equals(OWN_LIST) && !new File(name).exists()
                ? Path.of(System.getProperty("hindo.lists", "lists"), name)
                : Path.of(name);
    }

    public static Run read(Path folder) {
        Manifest manifest = manifest(folder);
        List<WordRow> words = words(folder.resolve(RunFiles.WORDS), manifest, line -> true);
        if (words.size() != manifest.words().study()) {
            throw new UnusableInputException("%s has %s words, but its manifest says %s: it was edited or cut short"
                    .formatted(
                            folder.resolve(RunFiles.WORDS),
                            words.size(),
                            manifest.words().study()));
        }
        return new Run(manifest, words, parts(folder), skips(folder));
    }

    public static List<SkipCount> skips(Path folder) {
        return table(
                folder.resolve(RunFiles.SKIPPED),
                RunFiles.SKIPPED_COLUMNS,
                row -> new SkipCount(row.get(0), SkipReason.ofLabel(row.get(1)), Long.parseLong(row.get(2))));
    }

    /** The lines in which a run's owner credits its sources, which go with all that is made from it. */
    public static List<String> credits(Path folder) throws IOException {
        Path file = folder.resolve(RunFiles.CREDITS);
        return Files.isRegularFile(file)
                ? Decoding.text(Files.readAllBytes(file))
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList()
                : List.of();
    }

    public static List<Part> parts(Path folder) {
        return table(folder.resolve(RunFiles.PARTS), Part.COLUMNS, Part::parse);
    }

    /** The names, numerals, Latin words, unknown words and grammar of a run, by their rank among themselves. */
    public static List<WordRow> otherWords(Path folder) {
        return words(folder.resolve(RunFiles.OTHER_WORDS), manifest(folder), line -> true);
    }

    /** The other words whose row holds one of some texts, in any letter case. A large run has a million rows. */
    public static List<WordRow> otherWordsWith(Path folder, List<String> texts) {
        List<String> wanted = texts.stream()
                .map(text -> text.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        return words(
                folder.resolve(RunFiles.OTHER_WORDS),
                manifest(folder),
                line -> wanted.stream().anyMatch(line.toLowerCase(Locale.ROOT)::contains));
    }

    private static List<WordRow> words(Path file, Manifest manifest, Predicate<String> wanted) {
        List<String> columns = WordRow.columns(manifest);
        if (columns.equals(WordRow.COLUMNS)) {
            return table(file, columns, wanted, WordRow::parse);
        }
        // The headword stands for the lemma until the word rule has found that.
        List<WordRow> rows = table(
                file,
                columns,
                wanted,
                fields -> WordRow.parse(
                        Stream.concat(fields.stream(), Stream.of(fields.get(1))).toList()));
        try (WordRule rule = openRule(manifest, List.of())) {
            return EarlierList.identify(rows, rule);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Opens the word rule with a run's split mode. */
    public static WordRule openRule(Manifest run, List<Path> userDictionaries) throws IOException {
        return WordRule.open(new WordSettings(
                WordSettings.defaults().systemDictionary(), run.settings().split(), userDictionaries));
    }

    /**
     * Where a run's Parquet files are, if it has them with its sentences: in its corpus, or for format 2 in its
     * {@code data/}. A corpus that belongs to another run counts as none.
     */
    public static Optional<Path> corpus(Path folder, Manifest manifest) {
        if (manifest.formatVersion() <= 2) {
            return Optional.of(folder.resolve(RunFiles.DATA))
                    .filter(data -> RunFiles.PARQUET.stream().map(data::resolve).allMatch(Files::isRegularFile));
        }
        return Optional.of(CorpusFolder.of(folder))
                .filter(corpus -> corpus.isOf(manifest))
                .map(CorpusFolder::path);
    }

    /**
     * Why a run has no corpus that can be read, and what brings it back, as two sentences without the last full stop.
     */
    public static String whyNoCorpus(Path folder, Manifest manifest) {
        if (manifest.formatVersion() <= 2) {
            return "it has format %s and no sentences in data/. Count its inputs again"
                    .formatted(manifest.formatVersion());
        }
        if (folder.endsWith(Path.of("lists", OWN_LIST))) {
            return "the ready list has only the counts of words, and of phrases in their dictionary form";
        }
        Path corpus = CorpusFolder.of(folder).path();
        return ("%s %s. If the run was moved or renamed, put its corpus there; otherwise repeat the command that made"
                        + " the run, without --no-corpus, or on AWS with --data")
                .formatted(corpus, Files.exists(corpus) ? "does not hold its corpus" : "is absent");
    }

    /** Whether a location that a user gave is a run folder, finished or not. */
    public static boolean isRun(String location) {
        return Locations.isLocal(location)
                && (new File(location, RunFiles.UNFINISHED).exists()
                        || (new File(location, RunFiles.MANIFEST).exists()
                                && new File(location, RunFiles.WORDS).exists()));
    }

    public static Manifest manifest(Path folder) {
        Path file = folder.resolve(RunFiles.MANIFEST);
        if (!Files.isRegularFile(file)) {
            throw new UnusableInputException(folder + whyNoManifest(folder));
        }
        try {
            JsonNode json = RunFiles.JSON.readTree(file.toFile());
            int version = json.path("format_version").asInt(0);
            if (version > Manifest.FORMAT_VERSION) {
                throw new UnusableInputException(
                        "%s has format version %s, newer than this Hindo's %s. Upgrade Hindo to open it"
                                .formatted(folder, version, Manifest.FORMAT_VERSION));
            }
            if (version < 1 || !json.has("hindo_version")) {
                throw new UnusableInputException(folder + " is not a run folder: its manifest.json is not Hindo's");
            }
            // Extraction had no version when the first folders were written.
            json.withObjectProperty("versions").putIfAbsent("extraction", TextNode.valueOf("1"));
            if (version == 1) {
                json.withObjectProperty("settings")
                        .put("keep_repeats", true)
                        .putObject("period")
                        .put("from", "")
                        .put("to", "");
                json.withObjectProperty("repeats").put("sentences", 0).put("tokens", 0);
            }
            return RunFiles.JSON.treeToValue(json, Manifest.class);
        } catch (IOException failure) {
            throw new UnusableInputException(file + " is damaged, or is not Hindo's", failure);
        }
    }

    private static String whyNoManifest(Path folder) {
        if (!Files.isDirectory(folder)) {
            return Files.exists(folder) ? " is a file; name the run's folder" : ": no such folder";
        }
        if (CorpusFolder.around(folder).isPresent()) {
            return " is a run's corpus; name the run's own folder";
        }
        if (Files.isDirectory(folder.resolve(RunFiles.UNFINISHED))) {
            return " holds an unfinished run of an earlier Hindo. Finish it with that version, or count it afresh";
        }
        return Files.exists(folder.resolve(RunFiles.UNFINISHED))
                ? " holds an unfinished run. Finish it with the command that began it"
                : " is not a finished run folder: it has no manifest.json";
    }

    /** Reads a table of a run folder, which must have these columns. */
    public static <T> List<T> table(Path file, List<String> columns, Function<List<String>, T> parse) {
        return table(file, columns, line -> true, parse);
    }

    private static <T> List<T> table(
            Path file, List<String> columns, Predicate<String> wanted, Function<List<String>, T> parse) {
        List<T> rows = new ArrayList<>();
        int number = 1;
        try (BufferedReader lines = Files.newBufferedReader(file, UTF_8)) {
            if (!String.join("\t", columns)
                    .equals(String.valueOf(lines.readLine()).replace("\uFEFF", ""))) {
                throw new UnusableInputException(file + " does not have the columns that Hindo wrote");
            }
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                if (!line.isBlank() && wanted.test(line)) {
                    rows.add(parse.apply(List.of(line.split("\t", -1))));
                }
            }
            return rows;
        } catch (IOException failure) {
            throw new UnusableInputException("Cannot read " + file + ": " + FileFaults.cause(failure), failure);
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            throw new UnusableInputException("%s, line %s, is damaged".formatted(file, number), damaged);
        }
    }
}
