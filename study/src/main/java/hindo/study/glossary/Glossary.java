package hindo.study.glossary;

import hindo.core.UnusableInputException;
import hindo.core.storage.Fetcher;
import hindo.core.words.Script;
import hindo.run.folder.FileFaults;
import hindo.study.Kana;
import hindo.study.Occurrence;
import hindo.study.UserFolders;
import hindo.study.glossary.SortedTable.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A JMdict or EDICT file, which answers for entries, spellings and phrases. A spelling is found at either width, since
 * glossaries write the letters of Ｔシャツ at full width and most texts do not. Threads may share one.
 */
public final class Glossary {
    private final SortedTable table;
    private final String name;

    /** The entries that were asked for, by the number of their first row, so that their senses are parsed once. */
    private final Map<Integer, List<Entry>> parsed = new ConcurrentHashMap<>();

    private Glossary(SortedTable table) {
        this.table = table;
        name = table.startingWith(GlossaryIndex.NAME).exactValues().get(0);
    }

    /**
     * Reads either format, plain or gzipped, in any Japanese encoding.
     *
     * @throws UnusableInputException if the file is missing, damaged or no glossary
     */
    public static Glossary read(Path file) {
        return read(file, UserFolders.ofThisUser().cache());
    }

    static Glossary read(Path file, Path cacheFolder) {
        if (!Files.isRegularFile(file)) {
            throw new UnusableInputException(file + ": no such glossary file");
        }
        try {
            return new Glossary(GlossaryIndex.of(file, cacheFolder));
        } catch (IOException failure) {
            throw new UnusableInputException(
                    "Cannot read the glossary " + file + ": " + FileFaults.cause(failure), failure);
        }
    }

    /** Reads the file that the user has named, or else the {@link DefaultGlossary}. */
    public static Glossary namedOrDefault(@Nullable Path file, Fetcher fetcher, Consumer<String> notices)
            throws IOException {
        return read(file != null ? file : DefaultGlossary.of(System.getenv()).find(fetcher, notices));
    }

    Rows bySpelling() {
        return table.startingWith(GlossaryIndex.SPELLING);
    }

    Rows bySound() {
        return table.startingWith(GlossaryIndex.SOUND);
    }

    /** The entries of the rows whose key is just what was searched for. */
    List<Entry> entries(Rows rows) {
        return rows.exactRow() < 0
                ? List.of()
                : parsed.computeIfAbsent(
                        rows.exactRow(),
                        first -> rows.exactValues().stream().map(this::entry).toList());
    }

    private Entry entry(String row) {
        String[] cells = row.split("\t", -1);
        return new Entry(Integer.parseInt(cells[0]), cells[1], cells[2], !cells[3].isEmpty(), () -> {
            String senses = table.startingWith(GlossaryIndex.SENSES + cells[0])
                    .exactValues()
                    .get(0);
            return name.equals(Jmdict.NAME)
                    ? Jmdict.senses(senses, cells[1], cells[2])
                    : Edict.senses(senses, cells[1], cells[2]);
        });
    }

    /** {@code JMdict} or {@code EDICT}. */
    public String name() {
        return name;
    }

    /** The acknowledgement that the glossary's licence asks for. */
    public String credit() {
        return "Meanings are from " + name + ", the property of the Electronic Dictionary Research and Development"
                + " Group, used under its Creative Commons Attribution-ShareAlike licence:"
                + " https://www.edrdg.org/edrdg/licence.html";
    }

    /** The entries that have this spelling, in the file's order. */
    public List<Entry> spelled(String spelling) {
        return withSenses(headwords(spelling), entry -> true);
    }

    /** The entries that sound like these kana and pass a test, which spares parsing the senses of the others. */
    public List<Entry> readAs(String kana, Predicate<Entry> test) {
        return withSenses(entries(bySound().followedBy(sound(kana))), test);
    }

    /** The entries that a text may mean by this: kana stand for every entry that has them as its reading. */
    List<Entry> written(String form) {
        return Kana.spellsAll(form) ? readAs(form, entry -> entry.reading().equals(form)) : spelled(form);
    }

    /** The readings of a spelling, in hiragana. There are none if it is no headword. */
    public List<String> readings(String spelling) {
        List<Entry> entries = headwords(spelling);
        return entries.isEmpty()
                ? List.of()
                : entries.stream()
                        .map(entry -> Script.toHiragana(entry.reading()))
                        .toList();
    }

    public boolean has(String spelling, String hiragana) {
        return readings(spelling).contains(hiragana);
    }

    /** Whether a spelling is a headword, but not with this reading. */
    public boolean hasOnlyOtherReadings(String spelling, String hiragana) {
        return !headwords(spelling).isEmpty() && !has(spelling, hiragana);
    }

    /** Whether a spelling is a headword, and none of its readings has this sound in it. */
    public boolean readsWithout(String spelling, String sound) {
        List<String> readings = readings(spelling);
        return !readings.isEmpty() && readings.stream().noneMatch(reading -> reading.contains(sound));
    }

    /** Whether some headword is read as these hiragana. */
    boolean hasSound(String hiragana) {
        return bySound().followedBy(hiragana).exactRow() >= 0;
    }

    /** The headwords of several words that this word is one of. */
    public List<Phrase> around(Occurrence word) {
        return new PhraseSearch(this).around(word);
    }

    static String narrow(String spelling) {
        return Normalizer.normalize(spelling, Normalizer.Form.NFKC);
    }

    static String sound(String kana) {
        return Script.toHiragana(kana).replace("・", "");
    }

    private List<Entry> headwords(String spelling) {
        return entries(bySpelling().followedBy(narrow(spelling)));
    }

    /** An entry has no sense if all of them are in other languages, or belong to its other spellings. */
    private static List<Entry> withSenses(List<Entry> entries, Predicate<Entry> test) {
        return entries.stream()
                .filter(entry -> test.test(entry) && !entry.senses().isEmpty())
                .toList();
    }
}
