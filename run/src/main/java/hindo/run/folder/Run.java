package hindo.run.folder;

import hindo.core.task.SkipCount;
import java.util.List;

/**
 * A finished run, as its report and exports need it.
 *
 * @param words every study word, by rank
 */
public record Run(Manifest manifest, List<WordRow> words, List<Part> parts, List<SkipCount> skips) {}
