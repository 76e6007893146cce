package hindo.study.yomitan;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hindo.run.folder.Manifest;
import hindo.run.folder.Run;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WholeFile;
import hindo.run.folder.WordRow;
import hindo.study.ExportTarget;
import hindo.study.StudyRun;
import hindo.study.glossary.Glossary;
import hindo.study.phrases.PhraseRow;
import hindo.study.phrases.PhraseTable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOSupplier;

/**
 * A rank-based dictionary in Yomitan's format 3.
 *
 * @param title what Yomitan shows beside each rank. It keeps one dictionary of each title
 * @param words how many study words it has
 */
public record FrequencyDictionary(
        String title, Manifest manifest, int words, List<Map.Entry<Headword, Integer>> ranks, List<String> credits) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int ENTRIES_PER_BANK = 10_000;

    private static final String ATTRIBUTION =
            "Some spellings and readings are from JMdict or EDICT, the property of the"
                    + " Electronic Dictionary Research and Development Group, used under CC BY-SA 4.0.";

    /** A fixed time makes the zip the same, byte for byte, at each export. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /**
     * The first {@code top} ranks of a run folder's words and phrases. A blank title becomes "Hindo" and the folder's
     * name.
     */
    public static FrequencyDictionary of(
            Path folder, String title, int top, IOSupplier<Glossary> glossary, Consumer<String> warnings)
            throws IOException {
        Run run = StudyRun.read(folder, warnings);
        String shownTitle = title.isBlank()
                ? "Hindo " + Objects.toString(folder.toRealPath().getFileName(), "")
                : title.strip();
        List<PhraseRow> phrases = List.of();
        try {
            phrases = PhraseTable.of(folder, run, glossary).orElse(List.of());
        } catch (IOException failure) {
            warnings.accept("Warning: compounds and idioms get no rank. " + failure.getMessage() + ".");
        }
        return of(shownTitle, run, RunFolder.otherWords(folder), phrases, top).withCredits(RunFolder.credits(folder));
    }

    static FrequencyDictionary of(String title, Run run, List<WordRow> otherWords, List<PhraseRow> phrases, int top) {
        return new FrequencyDictionary(
                title,
                run.manifest(),
                Math.min(top, run.words().size()),
                HeadwordRanks.of(run.words(), otherWords, phrases).stream()
                        .filter(rank -> rank.getValue() <= top)
                        .toList(),
                List.of());
    }

    private FrequencyDictionary withCredits(List<String> lines) {
        return new FrequencyDictionary(title, manifest, words, ranks, lines);
    }

    /** Whether Hindo wrote this zip. Every version of it says so in the description. */
    private static boolean isExport(ZipFile zip) throws IOException {
        ZipEntry index = zip.getEntry("index.json");
        if (index == null
                || !zip.stream().allMatch(entry -> entry.getName().matches("(index|term_meta_bank_\\d+)\\.json"))) {
            return false;
        }
        try (InputStream json = zip.getInputStream(index)) {
            return JSON.readTree(json.readNBytes(1 << 20))
                    .path("description")
                    .asText()
                    .contains(", counted by Hindo ");
        }
    }

    public void writeTo(Path file) throws IOException {
        WholeFile.write(ExportTarget.check(file, FrequencyDictionary::isExport, List.of()), draft -> {
            try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                add(zip, "index.json", index());
                for (int first = 0; first < ranks.size(); first += ENTRIES_PER_BANK) {
                    add(
                            zip,
                            "term_meta_bank_" + (first / ENTRIES_PER_BANK + 1) + ".json",
                            bank(ranks.subList(first, Math.min(first + ENTRIES_PER_BANK, ranks.size()))));
                }
            }
        });
    }

    private ObjectNode index() {
        return JSON.createObjectNode()
                .put("title", manifest.partial() ? title + " (partial)" : title)
                .put("revision", manifest.created() + "." + manifest.id())
                .put("format", 3)
                .put("frequencyMode", "rank-based")
                .put("sourceLanguage", "ja")
                .put("description", description())
                .put(
                        "attribution",
                        String.join(
                                "\n",
                                Stream.concat(credits.stream(), Stream.of(ATTRIBUTION))
                                        .toList()));
    }

    private String description() {
        String whole = String.format(
                Locale.ROOT,
                "The ranks of %,d words in %,d Japanese articles, counted by Hindo %s with %s. 1 is the commonest.",
                words,
                manifest.articles().counted(),
                manifest.hindoVersion(),
                manifest.versions().dictionary());
        return manifest.partial() ? whole + " PARTIAL: " + String.join("; ", manifest.missing()) + "." : whole;
    }

    private static ArrayNode bank(List<Map.Entry<Headword, Integer>> ranks) {
        ArrayNode bank = JSON.createArrayNode();
        for (Map.Entry<Headword, Integer> rank : ranks) {
            Headword headword = rank.getKey();
            ArrayNode entry = bank.addArray().add(headword.term()).add("freq");
            if (headword.hasReading()) {
                entry.addObject().put("reading", headword.reading()).put("frequency", rank.getValue());
            } else {
                entry.add(rank.getValue());
            }
        }
        return bank;
    }

    private static void add(ZipOutputStream zip, String name, Object content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        zip.write(JSON.writeValueAsBytes(content));
        zip.closeEntry();
    }
}
