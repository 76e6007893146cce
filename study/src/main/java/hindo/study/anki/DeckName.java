package hindo.study.anki;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The name of a deck, which is also part of its notes' identities, so that they never overwrite another deck's. As in
 * Anki, {@code ::} parts a deck from its subdeck, and letter case makes no difference.
 */
public final class DeckName {
    /** The deck of every export that names none. Its notes' identities are the same in all versions of Hindo. */
    public static final DeckName DEFAULT = new DeckName("Hindo");

    private static final int GUID_DIGITS = 20;
    private static final int LONGEST = 200;

    private final String text;

    private DeckName(String text) {
        this.text = text;
    }

    /**
     * Takes a name as a user typed it.
     *
     * @throws UnusableInputException if Anki would change it or has it already
     */
    public static DeckName of(String typed) {
        List<String> parts = Stream.of(
                        Normalizer.normalize(typed, Normalizer.Form.NFC).split("::", -1))
                .map(String::strip)
                .toList();
        String name = String.join("::", parts);
        if (parts.contains("") || name.length() > LONGEST || !name.matches("[^\\p{Cc}\"<>]*")) {
            throw new UnusableInputException(
                    "A deck's name has 1 to %d characters, none of them \", <, > or a control character, and no empty part beside ::"
                            .formatted(LONGEST));
        }
        if (parts.get(0).equalsIgnoreCase("Default")) {
            throw new UnusableInputException("Default is the name of Anki's own deck. Choose another");
        }
        return name.equalsIgnoreCase(DEFAULT.text) ? DEFAULT : new DeckName(name);
    }

    public String text() {
        return text;
    }

    boolean isDefault() {
        return text.equals(DEFAULT.text);
    }

    /**
     * A note is known by its deck, word and reading alone, so another run's export updates the notes that they share.
     */
    String guid(String word, String reading) {
        String deck = isDefault() ? "" : "\t" + text.toLowerCase(Locale.ROOT);
        return new Digest().add("hindo\t" + word + "\t" + reading + deck).hex().substring(0, GUID_DIGITS);
    }
}
