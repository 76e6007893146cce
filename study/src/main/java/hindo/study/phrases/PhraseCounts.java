package hindo.study.phrases;

import hindo.core.CodePointOrder;
import hindo.core.words.SurfaceForm;
import hindo.local.CorpusScan;
import hindo.study.Spread;
import hindo.study.glossary.Entry;
import hindo.study.glossary.Glossary;
import hindo.study.glossary.PhraseMatcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts a glossary's compounds and idioms in a corpus. The spellings of one entry count together. */
public final class PhraseCounts {
    private static final Comparator<Map.Entry<String, Long>> COMMONEST_FIRST =
            Map.Entry.<String, Long>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry::getKey, CodePointOrder::compare);

    private PhraseCounts() {}

    /** The commonest comes first. */
    public static List<PhraseRow> of(CorpusScan corpus, Glossary glossary) throws IOException {
        PhraseMatcher matcher = new PhraseMatcher(glossary);
        SurfaceForm[] forms =
                corpus.forms().stream().map(CorpusScan.Form::written).toArray(SurfaceForm[]::new);
        Map<Entry, Tally> bySpelling = new HashMap<>();
        // EDICT has a line for each spelling, so an entry is known by its reading and its first sense.
        Map<List<Object>, Tally> byEntry = new HashMap<>();
        List<SurfaceForm> written = new ArrayList<>();
        corpus.eachSentence(List.of(), sentence -> {
            written.clear();
            for (int form : sentence.forms()) {
                written.add(forms[form]);
            }
            for (PhraseMatcher.Match match : matcher.find(written)) {
                Tally tally = bySpelling.computeIfAbsent(
                        match.entry(),
                        entry -> byEntry.computeIfAbsent(
                                List.of(entry.reading(), entry.senses().get(0).glosses()),
                                absent -> new Tally(entry.reading(), new Spread(), new HashMap<>())));
                tally.spread().add(sentence.article());
                tally.spellings().merge(match.text(), 1L, Long::sum);
            }
        });
        return byEntry.values().stream()
                .map(Tally::row)
                .sorted(PhraseRow.COMMONEST_FIRST)
                .toList();
    }

    private record Tally(String reading, Spread spread, Map<String, Long> spellings) {
        PhraseRow row() {
            List<String> texts = spellings.entrySet().stream()
                    .sorted(COMMONEST_FIRST)
                    .map(Map.Entry::getKey)
                    .toList();
            return new PhraseRow(texts, reading, spread.count(), spread.articles());
        }
    }
}
