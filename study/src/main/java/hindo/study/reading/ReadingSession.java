package hindo.study.reading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.core.words.WordForm.Identity;
import hindo.study.record.ReadingRecord;
import hindo.study.record.ReadingRecord.Pick;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/** Answers the served page. What needs the articles takes turns, while a mark never waits for them. */
final class ReadingSession {
    /** The list grows by so many articles at a time, or by so many characters if that comes first. */
    private static final int BATCH_ARTICLES = 40;

    private static final int BATCH_CHARACTERS = 500_000;
    private static final String FURIGANA = "furigana";

    private final Reading reading;
    private final ReadingRecord record;
    private final IOSupplier<Plan> input;

    ReadingSession(Reading reading, ReadingRecord record, IOSupplier<Plan> input) {
        this.reading = reading;
        this.record = record;
        this.input = input;
    }

    /** The first batches of articles. In each, the newest day's come first and those that were read last. */
    synchronized JsonNode list(int batches) throws IOException {
        reading.library.update(input.get());
        List<List<Article>> chosen = new ArrayList<>(List.of(new ArrayList<>()));
        reading.library.each(article -> {
            List<Article> batch = chosen.get(chosen.size() - 1);
            if (batch.size() == BATCH_ARTICLES
                    || batch.stream().mapToInt(one -> one.split.text().length()).sum() >= BATCH_CHARACTERS) {
                batch = new ArrayList<>();
                chosen.add(batch);
            }
            batch.add(article);
            return chosen.size() <= batches;
        });
        Set<String> read = record.readArticles();
        String newest = chosen.get(0).get(0).day;
        Survey survey = reading.survey(record.known());
        PageData data = reading.data();
        for (List<Article> batch : chosen.subList(0, Math.min(batches, chosen.size()))) {
            batch.stream().map(article -> survey.add(article, !read.contains(article.id))).toList().stream()
                    .sorted(Comparator.comparing((Survey.Rated rated) -> read.contains(rated.article().id))
                            .thenComparing(rated -> !rated.article().day.equals(newest))
                            .thenComparingDouble(rated -> -rated.share()))
                    .forEach(rated -> data.list(rated).put("day", rated.article().day));
        }
        data.advise(survey);
        return data.json().put("hasMore", chosen.size() > batches);
    }

    synchronized JsonNode article(String address) throws IOException {
        PageData data = reading.data();
        data.show(reading.survey(record.known()).add(find(address), false));
        return data.json();
    }

    private Article find(String address) throws IOException {
        return reading.library
                .find(address)
                .orElseThrow(() -> new UnusableInputException(
                        "This article is not among the files that were given to hindo read"));
    }

    /** All that the reader has done, as {@code record.js} keeps it. */
    JsonNode state() {
        ObjectNode state = new ObjectMapper()
                .createObjectNode()
                .put(FURIGANA, record.setting(FURIGANA).orElse("unknown"));
        ObjectNode known = state.putObject("known");
        record.known().stream().map(PageData::key).sorted().forEach(key -> known.put(key, true));
        ObjectNode picked = state.putObject("picked");
        record.picked().forEach(pick -> picked.put(PageData.key(pick.word()), pick.spelling()));
        ObjectNode read = state.putObject("read");
        record.readArticles().stream().sorted().forEach(id -> read.put(id, true));
        record.places().forEach(state.putObject("place")::put);
        return state;
    }

    /** Saves one change, of a {@code kind} that {@link #state} has, and with a false value undoes it. */
    void mark(JsonNode change) throws IOException {
        String key = change.path("key").asText();
        JsonNode value = change.path("value");
        switch (change.path("kind").asText()) {
            case "known" -> record.setKnown(PageData.word(key), value.asBoolean());
            case "read" -> record.setRead(key, value.asBoolean());
            case "place" -> record.setPlace(key, value.asInt());
            case FURIGANA -> record.set(FURIGANA, value.asText());
            case "picked" -> {
                if (value.isObject()) {
                    record.pick(pick(
                            PageData.word(key),
                            value.path("address").asText(),
                            value.path("place").asInt()));
                } else {
                    record.unpick(PageData.word(key));
                }
            }
            default -> throw new UnusableInputException("There is no such kind of mark");
        }
    }

    private synchronized Pick pick(Identity word, String address, int place) throws IOException {
        return new PickedCards(reading).pick(word, find(address), place);
    }

    synchronized byte[] cards() throws IOException {
        return new PickedCards(reading).deckOf(record.picked());
    }
}
