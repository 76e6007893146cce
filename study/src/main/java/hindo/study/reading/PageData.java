package hindo.study.reading;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hindo.core.UnusableInputException;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.Ruby;
import hindo.study.explain.Explainer;
import hindo.study.explain.Explainer.Explained;
import hindo.study.explain.Explainer.Span;
import hindo.study.explain.Gloss;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The JSON from which the page's scripts draw. It has {@code articles}, {@code useful} words, and the {@code glosses}
 * that both name by their numbers. A place is a count of chars in an article's text.
 */
final class PageData {
    private static final int USEFUL_WORDS = 10;

    private final ObjectNode json = new ObjectMapper().createObjectNode();
    private final ArrayNode glosses = json.putArray("glosses");
    private final ArrayNode articles = json.putArray("articles");
    private final Map<Gloss, Integer> numbers = new HashMap<>();
    private final Explainer explainer;
    private final Predicate<WordRow> isGiven;

    /** @param isGiven tells the words that the reader has without a mark, by a level or a file */
    PageData(Explainer explainer, Predicate<WordRow> isGiven) {
        this.explainer = explainer;
        this.isGiven = isGiven;
    }

    /** How the page and the server name a word to each other. */
    static String key(Identity word) {
        return word.lemma() + "\t" + word.reading();
    }

    static Identity word(String key) {
        int tab = key.indexOf('\t');
        if (tab < 0) {
            throw new UnusableInputException("A word is named by its lemma, a tab and its reading");
        }
        return new Identity(key.substring(0, tab), key.substring(tab + 1), WordClass.WORD);
    }

    ObjectNode json() {
        return json;
    }

    /** Adds what the list shows of any article. */
    ObjectNode add(Article article) {
        return articles.addObject()
                .put("id", article.id)
                .put("address", article.address())
                .put("title", article.title())
                .put("url", article.link())
                .put("source", article.source())
                .put("date", article.date())
                .put("length", article.split.text().length());
    }

    ObjectNode add(Survey.Rated rated) {
        return add(rated.article()).put("percent", rated.percent()).put("unknown", rated.unknownWords());
    }

    /**
     * Adds its text to an article. Its words and phrases are flat lists of a begin, an end and a gloss, and its ruby is
     * of a begin, an end and a reading.
     */
    void addText(ObjectNode listed, Article article) {
        listed.put("text", article.split.text())
                .put("hasHeadline", !article.text.headline().isBlank());
        article.markup().headings().forEach(listed.putArray("headings")::add);
        ArrayNode words = listed.putArray("words");
        ArrayNode phrases = listed.putArray("phrases");
        ArrayNode ruby = listed.putArray("ruby");
        ArrayNode neededRuby = listed.putArray("neededRuby");
        for (int i = 0; i < article.sentences().size(); i++) {
            int begin = article.begin(i);
            Explained explained = article.explain(i, explainer);
            explained.words().forEach(span -> add(span, begin, words));
            explained.phrases().forEach(span -> add(span, begin, phrases));
            explained.ruby().forEach(one -> add(one, begin, ruby));
            explained.neededRuby().forEach(one -> add(one, begin, neededRuby));
        }
    }

    private void add(Span span, int begin, ArrayNode list) {
        list.add(begin + span.begin()).add(begin + span.end()).add(number(span.gloss()));
    }

    private static void add(Ruby ruby, int begin, ArrayNode list) {
        list.add(begin + ruby.begin()).add(begin + ruby.end()).add(ruby.reading());
    }

    /** Adds the words to learn first, each with some of its sentences. */
    void advise(Survey survey) {
        ArrayNode useful = json.putArray("useful");
        survey.useful(explainer).limit(USEFUL_WORDS).forEach(word -> {
            ArrayNode uses = useful.addObject()
                    .put("gloss", number(word.gloss()))
                    .put("articles", word.spread().articles())
                    .put("times", word.spread().count())
                    .putArray("uses");
            word.uses()
                    .forEach(use -> uses.addObject()
                            .put("address", use.article().address())
                            .put(
                                    "place",
                                    use.sentenceBegin() + use.word().token().begin())
                            .put(
                                    "before",
                                    use.word()
                                            .sentence()
                                            .substring(0, use.word().token().begin()))
                            .put("word", use.word().written())
                            .put("after", use.word().rest()));
        });
    }

    private int number(Gloss gloss) {
        return numbers.computeIfAbsent(gloss, unseen -> {
            ObjectNode written = glosses.addObject()
                    .put("word", gloss.word())
                    .put("reading", gloss.reading())
                    .put("kind", gloss.kind());
            gloss.senses().forEach(written.putArray("senses")::add);
            gloss.more().forEach(written.putArray("more")::add);
            WordRow row = gloss.row();
            if (row != null) {
                written.put("key", key(row.identity())).put("rank", row.rank()).put("given", isGiven.test(row));
            }
            return glosses.size() - 1;
        });
    }
}
