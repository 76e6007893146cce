package hindo.run.folder;

import hindo.core.input.Plan;
import hindo.core.task.Versions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * {@code manifest.json}: what a list was made from, and its totals. It names no folder of the user's machine, and holds
 * no secret.
 *
 * @param id the same for the same inputs and settings
 * @param created the day, in UTC
 * @param partial whether the list was written under {@code --allow-partial} although the run was incomplete
 * @param missing what a partial run lacks, in words
 * @param settings with the WARC base as the command gives it, less any query, and empty for a run with no selection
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
        RunSettings settings,
        Versions versions,
        Articles articles,
        Totals tokens,
        Totals words,
        Repeats repeats) {

    public static final int FORMAT_VERSION = 3;

    /** The manifest of the same run with another length of {@code top.csv}. */
    public Manifest withTop(int top, List<String> newCommand) {
        return new Manifest(
                formatVersion,
                hindoVersion,
                id,
                created,
                partial,
                missing,
                newCommand,
                inputs,
                settings.withTop(top),
                versions,
                articles,
                tokens,
                words,
                repeats);
    }

    /** Whether its corpus spells its sentences. Up to word rule 2, which came with format 2, they had no order. */
    public boolean corpusHasText() {
        return !Set.of("1", "2").contains(versions.rule());
    }

    /** The tokens of both lists, which {@code per_million} is measured against. */
    public long allTokens() {
        return tokens.study() + tokens.other();
    }

    /** The share of repeats among the tokens of the counted articles, in percent. */
    public double percentRepeated() {
        return 100.0 * repeats.tokens() / Math.max(1, repeats.tokens() + allTokens());
    }

    /** Something that was named as input. Its fingerprint changes with the name or content of any file in it. */
    public record Input(String name, long files, long bytes, String fingerprint) {
        public static List<Input> of(Plan plan) throws IOException {
            List<Input> inputs = new ArrayList<>();
            for (hindo.core.input.Input input : plan.inputs()) {
                inputs.add(new Input(
                        input.name(), input.files().size(), input.bytes(), input.fingerprint(plan.fetcher())));
            }
            return inputs;
        }
    }

    /** What became of all that was read: {@code read} is always the sum of the rest. */
    public record Articles(long read, long counted, long duplicate, Map<String, Long> skipped) {}

    /** A total for {@code words.tsv}, and one for {@code other-words.tsv}. */
    public record Totals(long study, long other) {}

    /** The sentences of counted articles that were left out as repeats, and their tokens. */
    public record Repeats(long sentences, long tokens) {}
}
