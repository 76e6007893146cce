package hindo.study.conllu;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.words.SurfaceForm;
import hindo.core.words.WordForm;
import hindo.local.Corpus;
import hindo.local.CorpusScan;
import hindo.local.CorpusScan.Origin;
import hindo.local.CorpusScan.StoredSentence;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WholeFile;
import hindo.study.ExportTarget;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Writes the sentences that count as CoNLL-U, with no syntax. {@code docs/analysis.md} lists what the columns hold. */
public final class ConlluExport {
    /** Every export begins so, which tells it from a file that may not be replaced. */
    private static final String FIRST_ARTICLE = "# newdoc id = hindo-";

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
    private static final Pattern PUNCTUATION = Pattern.compile("\\p{P}");

    private static final Set<String> CONJUNCTIVE_PARTICLES = Set.of("て", "ば", "ながら", "つつ", "けれど", "し");
    private static final Set<String> FINAL_PARTICLES =
            Set.of("か", "ね", "よ", "わ", "ぞ", "ぜ", "さ", "な", "かしら", "っけ", "たり");

    private final Writer out;
    private final Map<Long, Origin> origins = new HashMap<>();
    private final List<Token> tokens;
    private long article = -1;
    private long articles;
    private long inArticle;
    private long sentences;

    private ConlluExport(CorpusScan corpus, Writer out) throws IOException {
        this.out = out;
        tokens = corpus.forms().stream().map(ConlluExport::token).toList();
        corpus.eachArticle(origin -> origins.put(origin.article(), origin));
        corpus.eachSentence(List.of(), sentence -> Uncheck.run(() -> write(sentence)));
    }

    /** Writes a run's corpus, and returns how many sentences that made. */
    public static long write(Path run, Path out) throws IOException {
        Corpus corpus = Corpus.requireText(run, RunFolder.manifest(run));
        long[] sentences = new long[1];
        WholeFile.writeText(
                ExportTarget.checkFile(out, ConlluExport::isExport, List.of()),
                text -> sentences[0] = corpus.scan(scan -> new ConlluExport(scan, text)).sentences);
        return sentences[0];
    }

    private static boolean isExport(Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            return new String(content.readNBytes(FIRST_ARTICLE.length()), UTF_8).equals(FIRST_ARTICLE);
        }
    }

    private void write(StoredSentence sentence) throws IOException {
        StringBuilder text = new StringBuilder();
        StringBuilder rows = new StringBuilder();
        int number = 0;
        boolean spaced = false;
        for (int form : sentence.forms()) {
            Token token = tokens.get(form);
            if (!token.form().isEmpty()) {
                rows.append(number == 0 ? "" : spaced ? "\n" : "|SpaceAfter=No\n")
                        .append(++number)
                        .append(token.columns());
                text.append(spaced && number > 1 ? " " : "").append(token.form());
            }
            spaced = token.isSpace() || (spaced && token.form().isEmpty());
        }
        if (sentence.article() != article) {
            beginArticle(Objects.requireNonNull(origins.remove(sentence.article())));
        }
        sentences++;
        out.write("# sent_id = hindo-" + articles + "-" + ++inArticle + "\n"
                + (sentence.headline() ? "# headline = yes\n" : ""));
        out.write("# text = " + text + "\n" + rows + "\n\n");
    }

    private void beginArticle(Origin origin) throws IOException {
        article = origin.article();
        inArticle = 0;
        out.write(FIRST_ARTICLE + ++articles + "\n");
        for (List<String> fact : List.of(
                List.of("url", origin.url()),
                List.of("site", origin.site()),
                List.of("month", origin.month()),
                List.of("source", origin.source()))) {
            out.write(fact.get(1).isEmpty() ? "" : "# " + fact.get(0) + " = " + plain(fact.get(1)) + "\n");
        }
    }

    private static Token token(CorpusScan.Form stored) {
        SurfaceForm written = stored.written();
        String form = plain(written.surface());
        WordForm word = written.word();
        List<String> tags = word == null
                ? List.of(form, PUNCTUATION.matcher(form).matches() ? "PUNCT" : "SYM", "symbol", "Class=symbol")
                : List.of(
                        plain(stored.headword().isEmpty() ? word.spelling() : stored.headword()),
                        universalTag(word),
                        word.pos().label(),
                        "Class=" + word.wordClass().label() + "|Reading=" + value(written.reading()) + "|LemmaReading="
                                + value(word.reading()) + (stored.rank() > 0 ? "|Rank=" + stored.rank() : ""));
        return new Token(
                form,
                form.isEmpty() && !written.surface().isEmpty(),
                String.join("\t", "", form, tags.get(0), tags.get(1), tags.get(2), "_", "_", "_", "_", tags.get(3)));
    }

    /** A particle of several kinds, such as が or で, is always an adposition, since its word does not tell. */
    private static String universalTag(WordForm word) {
        return switch (word.wordClass()) {
            case NAME, PLACE -> "PROPN";
            case NUMERAL -> "NUM";
            case LATIN, UNKNOWN -> "X";
            case WORD, GRAMMAR ->
                switch (word.pos()) {
                    case NOUN, PREFIX, SUFFIX, COUNTER -> "NOUN";
                    case PRONOUN -> "PRON";
                    case VERB -> "VERB";
                    case I_ADJECTIVE, NA_ADJECTIVE -> "ADJ";
                    case ADVERB -> "ADV";
                    case ADNOMINAL -> "DET";
                    case CONJUNCTION -> "CCONJ";
                    case INTERJECTION -> "INTJ";
                    case PARTICLE ->
                        CONJUNCTIVE_PARTICLES.contains(word.lemma())
                                ? "SCONJ"
                                : FINAL_PARTICLES.contains(word.lemma()) ? "PART" : "ADP";
                    case EXPRESSION -> "ADP";
                    case AUXILIARY -> "AUX";
                };
        };
    }

    /** The format wants NFC, and no space but single plain ones inside a field. */
    private static String plain(String text) {
        return Normalizer.normalize(SPACES.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    private static String value(String text) {
        String value = plain(text).replace('|', '｜');
        return value.isEmpty() ? "_" : value;
    }

    /** A form's row after its number. A space has none, and neither has a word without a character of its own. */
    private record Token(String form, boolean isSpace, String columns) {}
}
