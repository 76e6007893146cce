package hindo.run.folder;

import hindo.core.article.ReadSettings;
import hindo.core.task.Versions;
import hindo.core.words.SplitMode;
import java.util.List;
import java.util.Map;

/**
 * {@code manifest.json}: what a list was made from, and its totals. It holds no absolute path and no secret.
 *
 * @param id the same for the same inputs and settings
 * @param created the day, in UTC
 * @param partial whether the list was written under {@code --allow-partial} although the run was incomplete
 * @param missing what a partial run lacks, in words
 * @param command the arguments of a command that makes the list again, beginning with {@code hindo}
 */
public record Manifest(
        int formatVersion,
        String hindoVersion,
        String id,
        String created,
        boolean partial,
        List<String> missing,
        List<String> command,
        List<Input> inputs,
        Settings settings,
        Versions versions,
        Articles articles,
        Totals tokens,
        Totals words,
        Repeats repeats) {

    public static final int FORMAT_VERSION = 2;

    /** The share of repeats among the tokens of the counted articles, in percent. */
    public double percentRepeated() {
        return 100.0 * repeats.tokens() / Math.max(1, repeats.tokens() + tokens.study() + tokens.other());
    }

    /** Something that was named as input. Its fingerprint changes with the name or content of any file in it. */
    public record Input(String name, long files, long bytes, String fingerprint) {}

    /** A Sudachi user dictionary. */
    public record UserDictionary(String name, String sha256) {}

    /**
     * The options that shape a list.
     *
     * @param warcBase the URL, or only the folder's name; empty for a run with no selection
     * @param keepRepeats whether repeated sentences and reprints count, as they did in every run of format 1
     */
    public record Settings(
            int top,
            SplitMode split,
            List<UserDictionary> userDictionaries,
            String selector,
            String textField,
            List<String> sites,
            String warcBase,
            boolean keepRepeats) {

        public ReadSettings reading() {
            return new ReadSettings(selector, textField, sites);
        }
    }

    /** What became of all that was read: {@code read} is always the sum of the rest. */
    public record Articles(long read, long counted, long duplicate, Map<String, Long> skipped) {}

    /** A total for {@code words.tsv}, and one for {@code other-words.tsv}. */
    public record Totals(long study, long other) {}

    /** The sentences of counted articles that were left out as repeats, and their tokens. */
    public record Repeats(long sentences, long tokens) {}
}
