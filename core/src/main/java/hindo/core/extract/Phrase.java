package hindo.core.extract;

import java.util.regex.Pattern;

/**
 * A pattern with sets of cue characters. Every match holds a character of each set. Most lines have no cue, which is
 * far cheaper to test.
 */
final class Phrase {
    private final String[] cueSets;
    private final Pattern pattern;

    /** Spaces separate the sets in {@code cues}. */
    Phrase(String cues, String regex) {
        cueSets = cues.split(" ", -1);
        pattern = Pattern.compile(regex);
    }

    boolean isIn(String text) {
        for (String cues : cueSets) {
            if (!holdsAny(text, cues)) {
                return false;
            }
        }
        return pattern.matcher(text).find();
    }

    private static boolean holdsAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
