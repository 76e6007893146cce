package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts an entry down to what fits on a card: する has seventeen senses. */
final class SenseChoice {
    private static final int MOST_SENSES = 3;
    private static final int MOST_GLOSSES = 3;

    /** Once a line is this long, it takes no further gloss. */
    private static final int FULL_LINE = 40;

    /** EDICT notes where a loanword is from, "(ger: Arbeit)", in the midst of its glosses. */
    private static final Pattern LOAN_SOURCE = Pattern.compile(" \\((?:[a-z]{3}|wasei):[^()]*\\)");

    private SenseChoice() {}

    /**
     * Where several entries fit equally, as "light" and "right" do for ライト, the lines take a sense from each in turn.
     */
    static List<String> lines(List<Entry> entries, WordRow row) {
        List<List<Sense>> each =
                entries.stream().map(entry -> senses(entry, row)).toList();
        return IntStream.range(0, MOST_SENSES)
                .boxed()
                .flatMap(turn -> each.stream()
                        .flatMap(senses -> senses.stream().skip(turn).limit(1)))
                .map(SenseChoice::line)
                .distinct()
                .limit(MOST_SENSES)
                .toList();
    }

    private static List<Sense> senses(Entry entry, WordRow row) {
        List<Sense> senses = entry.senses();
        if (row.wordClass() == WordClass.PLACE) {
            senses = preferring(senses, Sense::isName);
        }
        senses = preferring(senses, sense -> !sense.isMarginal());
        Sense first = senses.get(0);
        senses = preferring(senses, sense -> sense.equals(first) || !isSpecialist(sense, row));
        boolean inKana = Kana.spellsAll(row.word());
        if (inKana && first.isUsuallyKana()) {
            // The other senses belong to the kanji: はず is "ought to", and 筈 also the nock of an arrow.
            senses = preferring(senses, sense -> sense.isUsuallyKana() || sense.isAuxiliary());
        }
        List<Sense> chosen = new ArrayList<>(senses.stream()
                .sorted(Comparator.comparing(sense -> !sense.fits(row.pos())))
                .limit(MOST_SENSES)
                .toList());
        // In kana, いる, くる and しまう are mostly helpers of another verb, a sense that dictionaries put last.
        if (row.pos() == PartOfSpeech.VERB && inKana && chosen.stream().noneMatch(Sense::isAuxiliary)) {
            senses.stream()
                    .filter(Sense::isAuxiliary)
                    .findFirst()
                    .ifPresent(helper -> chosen.set(chosen.size() - 1, helper));
        }
        return chosen;
    }

    /** A noun's sense that takes a long phrase to say is for an encyclopaedia, as 大学 has for the one in old Kyoto. */
    private static boolean isSpecialist(Sense sense, WordRow row) {
        boolean isNoun =
                row.pos() == PartOfSpeech.NOUN || (row.pos() == PartOfSpeech.COUNTER && !sense.fits(row.pos()));
        return sense.isNiche() || (isNoun && sense.glosses().get(0).length() >= FULL_LINE);
    }

    private static List<Sense> preferring(List<Sense> senses, Predicate<Sense> better) {
        List<Sense> chosen = senses.stream().filter(better).toList();
        return chosen.isEmpty() ? senses : chosen;
    }

    static String line(Sense sense) {
        Set<String> said = new HashSet<>();
        StringBuilder line = new StringBuilder();
        for (String gloss : sense.glosses()) {
            String plain = LOAN_SOURCE.matcher(gloss).replaceAll("");
            if (line.length() < FULL_LINE && said.size() < MOST_GLOSSES && said.add(inOneSpelling(plain))) {
                line.append(line.isEmpty() ? "" : "; ").append(plain);
            }
        }
        return line.toString();
    }

    /** A key that is the same for British and American spellings, which glossaries give side by side. */
    private static String inOneSpelling(String gloss) {
        return gloss.replaceAll(" \\(.*?\\)|[ -]", "")
                .replace("our", "or")
                .replace("re", "er")
                .replace("mme", "m")
                .replace("dge", "dg")
                .replace("ll", "l")
                .replaceAll("[cz]", "s");
    }
}
