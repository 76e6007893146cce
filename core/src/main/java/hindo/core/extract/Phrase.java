package hindo.core.extract;

import java.util.regex.Pattern;

/**
 * A pattern that is tried only on text with one of its cue characters. Most lines have none, and the test is far
 * cheaper.
 */
final class Phrase {
    private final char[] cues;
    private final Pattern pattern;

    /** Every text that the pattern matches must hold at least one of {@code cues}. */
    Phrase(String cues, String regex) {
        this.cues = cues.toCharArray();
        this.pattern = Pattern.compile(regex);
    }

    boolean isIn(String text) {
        for (char cue : cues) {
            if (text.indexOf(cue) >= 0) {
                return pattern.matcher(text).find();
            }
        }
        return false;
    }
}
