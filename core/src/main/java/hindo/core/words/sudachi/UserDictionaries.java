package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.WordId;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.DictionaryVersion;
import com.worksap.nlp.sudachi.dictionary.Lexicon;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import com.worksap.nlp.sudachi.dictionary.build.DicBuilder;
import hindo.core.UnusableInputException;
import hindo.core.read.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Reads user dictionaries, and refuses those that would fail later, in the middle of a text. Sudachi's 18-column CSV
 * source is compiled here, so that a user needs no other tool.
 */
final class UserDictionaries {
    private static final long LARGEST_BYTES = 20_000_000;

    private UserDictionaries() {}

    /** Returns the compiled dictionary, whether the file's bytes are that or its source. */
    static ByteBuffer read(Path file, ByteBuffer bytes, BinaryDictionary system) throws IOException {
        long version = bytes.limit() < Long.BYTES ? 0 : bytes.getLong(0);
        if (DictionaryVersion.isSystemDictionary(version)) {
            throw new UnusableInputException(file + " is a Sudachi system dictionary, not a user dictionary.");
        }
        ByteBuffer compiled = DictionaryVersion.isUserDictionary(version) ? bytes : compile(file, system);
        try {
            BinaryDictionary user = BinaryDictionary.loadUser(compiled);
            for (int wordId = 0; wordId < user.getLexicon().size(); wordId++) {
                check(wordId, user, system);
            }
            return compiled;
        } catch (IOException | RuntimeException e) {
            throw new UnusableInputException(
                    "The user dictionary " + file + " is damaged, or was made for another system dictionary.", e);
        }
    }

    /** Reads all that tokenizing would read of an entry. */
    private static void check(int wordId, BinaryDictionary user, BinaryDictionary system) throws IOException {
        Lexicon lexicon = user.getLexicon();
        WordInfo entry = lexicon.getWordInfo(wordId);
        lexicon.lookup(entry.getSurface().getBytes(StandardCharsets.UTF_8), 0)
                .forEachRemaining(found -> lexicon.getCost(found[0]));
        Objects.checkIndex(
                entry.getPOSId(),
                system.getGrammar().getPartOfSpeechSize() + user.getGrammar().getPartOfSpeechSize());
        // A left id of -1 marks an entry that is only ever a part of others.
        if (lexicon.getLeftId(wordId) != -1) {
            Objects.checkIndex(
                    lexicon.getLeftId(wordId),
                    system.getGrammar().getConnection().getRightSize());
            Objects.checkIndex(
                    lexicon.getRightId(wordId),
                    system.getGrammar().getConnection().getLeftSize());
        }
        for (int[] parts : List.of(entry.getAunitSplit(), entry.getBunitSplit())) {
            int bytes = 0;
            for (int part : parts) {
                bytes += (WordId.dic(part) == 0 ? system : user)
                        .getLexicon()
                        .getWordInfo(WordId.word(part))
                        .getLength();
            }
            if (parts.length > 1 && bytes != entry.getLength()) {
                throw new IOException("The parts of " + entry.getSurface() + " do not make it up");
            }
        }
        String texts = entry.getSurface() + entry.getNormalizedForm() + entry.getReadingForm();
        if (entry.getSurface().isEmpty() || texts.chars().anyMatch(Character::isISOControl)) {
            throw new IOException("Entry " + wordId + " is empty or holds a control character");
        }
    }

    private static ByteBuffer compile(Path file, BinaryDictionary system) throws IOException {
        if (Files.size(file) > LARGEST_BYTES) {
            throw new UnusableInputException(
                    file + " is not a compiled Sudachi user dictionary, and CSV source may be 20 MB at most.");
        }
        List<String> lines = Decoding.text(Files.readAllBytes(file))
                .lines()
                .map(UserDictionaries::tidy)
                .toList();
        if (lines.stream().allMatch(String::isEmpty)) {
            throw new UnusableInputException("The user dictionary " + file + " has no entries.");
        }
        DicBuilder.User builder = DicBuilder.user(system);
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty()) {
                add(builder, lines.get(i), file + ", line " + (i + 1));
            }
        }
        try (SeekableInMemoryByteChannel compiled = new SeekableInMemoryByteChannel()) {
            builder.build(compiled);
            return ByteBuffer.wrap(compiled.array(), 0, (int) compiled.size()).order(ByteOrder.LITTLE_ENDIAN);
        } catch (RuntimeException e) {
            throw new UnusableInputException("Cannot compile the user dictionary " + file + ": " + e.getMessage(), e);
        }
    }

    /**
     * Undoes what spreadsheets and typing add: other separators, padding and empty cells at the end. The first cell is
     * matched against normalized text, so without normalizing it an entry for ＡＩ活 would never be used.
     */
    private static String tidy(String line) {
        List<String> cells = new ArrayList<>();
        for (String cell : line.split(line.contains(",") ? "," : "[\t;]", -1)) {
            cells.add(cell.strip());
        }
        cells.set(0, Normalizer.normalize(cells.get(0), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return String.join(",", cells);
    }

    private static void add(DicBuilder.User builder, String line, String place) {
        try {
            builder.lexicon(new ByteArrayInputStream((line + "\n").getBytes(StandardCharsets.UTF_8)));
        } catch (IOException | RuntimeException e) {
            throw new UnusableInputException(
                    place
                            + ": not an entry of a Sudachi user dictionary. Give a compiled dictionary, or its source: 18 columns parted by commas, with no header row.",
                    e);
        }
    }
}
