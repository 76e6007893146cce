package hindo.cli.compare;

import hindo.run.folder.Manifest;
import hindo.study.compare.Keyword;
import java.util.List;

/**
 * One run's half of the output.
 *
 * @param found how many keywords it has, of which {@code keywords} may be only the first
 */
record Side(String name, Manifest manifest, List<Keyword> keywords, int found) {}
