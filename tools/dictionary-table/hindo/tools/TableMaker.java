package hindo.tools;

import hindo.core.words.SplitMode;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.core.words.sudachi.SudachiTokenizer;
import hindo.core.words.sudachi.Tokenizer;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WordRow;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes the table. Its arguments are the folder of EDICT and ENAMDICT, Sudachi's dictionary, the file to write, and
 * the ready list.
 */
public final class TableMaker {
    private static final int FREQUENT_WORDS = 5_000;

    private TableMaker() {}

    public static void main(String[] arguments) throws IOException {
        List<EdictLine> edict = EdictLine.read(Path.of(arguments[0], "edict"));
        List<EdictLine> enamdict = EdictLine.read(Path.of(arguments[0], "enamdict"));
        Path system = Path.of(arguments[1]);
        Set<String> frequent = RunFolder.read(Path.of(arguments[3])).words().stream()
                .filter(row -> row.studyRank() <= FREQUENT_WORDS)
                .map(WordRow::word)
                .collect(Collectors.toSet());
        StringWriter table = new StringWriter();
        PrintWriter out = new PrintWriter(table);
        out.println("""
                # Made by tools/make-dictionary-table. Corrections belong in sets.tsv or overrides.tsv.
                # The sections [sets], [compounds] and [entries] are derived from EDICT and ENAMDICT, the property of the Electronic Dictionary
                # Research and Development Group (https://www.edrdg.org/edrdg/licence.html), and are under CC BY-SA 4.0.
                # The section [spellings] is derived from SudachiDict, by Works Applications, and is under Apache-2.0.

                [sets]
                # The word rule's sets, in the format of sets.tsv. The rule reads no further than the next section.""");
        try (Tokenizer sudachi = SudachiTokenizer.open(system, List.of())) {
            new RuleSets(sudachi, edict, enamdict, frequent).print(out);
        }
        // The word rule reads the table when it is first opened, so it sees these sets and no compounds.
        Path file = Path.of(arguments[2]);
        Files.writeString(file, table.toString());
        out.println("""

                [compounds]
                # Headwords that the rule would cut into fragments, in the format of readings.tsv.""");
        try (WordRule rule = WordRule.open(new WordSettings(system, SplitMode.B, List.of()))) {
            new Compounds(rule, edict).rows().forEach(out::println);
        }
        out.println("""

                [spellings]
                # A row is a word: its lemma, its reading, and those of its other spellings that the reading does not give.""");
        Spellings.rows(system).forEach(out::println);
        out.println("""

                [entries]
                # A row is an entry: the parts of speech in which it is usually in kana, or "numeral" or "grammar", and then
                # each spelling:reading.""");
        CommonEntries.rows(edict).forEach(out::println);
        Files.writeString(file, table.toString());
    }
}
