package hindo.study.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** Finds the sexual and abusive words of {@code offensive-words.txt}. */
public final class OffensiveWords {
    private static final Pattern ANY = read();

    private OffensiveWords() {}

    public static List<MatchResult> in(String sentence) {
        return ANY.matcher(sentence).results().toList();
    }

    private static Pattern read() {
        try {
            return Pattern.compile(IOUtils.resourceToString("/hindo/study/examples/offensive-words.txt", UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.replace(' ', '|'))
                    .collect(Collectors.joining("|")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
