package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.MMap;
import com.worksap.nlp.sudachi.WordId;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.DictionaryVersion;
import com.worksap.nlp.sudachi.dictionary.Lexicon;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import hindo.core.UnusableInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Opens dictionary files, and refuses those that would fail later, in the middle of a text. */
final class DictionaryFiles {
    private DictionaryFiles() {}

    static BinaryDictionary system(Path file, ByteBuffer bytes) {
        try {
            BinaryDictionary dictionary = BinaryDictionary.loadSystem(bytes);
            // The last entry ends the file, so reading it shows a download that was cut short.
            dictionary.getLexicon().getWordInfo(dictionary.getLexicon().size() - 1);
            return dictionary;
        } catch (IOException | RuntimeException e) {
            throw new UnusableInputException(file + " is not a Sudachi system dictionary, or it is damaged.", e);
        }
    }

    /** Reads a user dictionary, compiled or as CSV source, and gives it compiled. */
    static ByteBuffer user(Path file, BinaryDictionary system) throws IOException {
        ByteBuffer bytes = map(file);
        long version = bytes.limit() < Long.BYTES ? 0 : bytes.getLong(0);
        if (DictionaryVersion.isSystemDictionary(version)) {
            throw new UnusableInputException(file + " is a Sudachi system dictionary, not a user dictionary.");
        }
        ByteBuffer compiled =
                DictionaryVersion.isUserDictionary(version) ? bytes : DictionarySource.compile(file, system);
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

    static ByteBuffer map(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new UnusableInputException("Cannot find the dictionary file " + file + ".");
        }
        return MMap.map(file);
    }
}
