package hindo.study.reading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.core.words.WordForm.Identity;
import hindo.study.record.Pick;
import hindo.study.record.ReadingRecord;
import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;

/** Answers the served page. What needs the articles takes turns, while a mark never waits for them. */
final class ReadingSession {
    private static final String FURIGANA = "furigana";
    private static final String TAKEN = "taken";

    private final Reading reading;
    private final ReadingRecord record;
    private final IOSupplier<Plan> input;

    ReadingSession(Reading reading, ReadingRecord record, IOSupplier<Plan> input) {
        this.reading = reading;
        this.record = record;
        this.input = input;
    }

    /**
     * The unread articles of the newest day come first, then older ones, each easiest first, and then those that were
     * read.
     */
    synchronized JsonNode list(int batches) throws IOException {
        reading.library.update(input.get());
        NewestArticles articles = new NewestArticles(reading.library, record.readArticles(), batches);
        Survey survey = reading.survey(record.known());
        articles.unread.forEach(survey::add);
        PageData data = reading.data();
        List<Survey.Rated> unread = survey.easiestFirst();
        Predicate<Survey.Rated> isNew = rated -> rated.article().day.equals(articles.newestDay);
        unread.stream().filter(isNew).forEach(rated -> data.add(rated).put("isNew", true));
        unread.stream().filter(isNew.negate()).forEach(data::add);
        articles.read.forEach(data::add);
        data.advise(survey);
        return data.json().put("hasMore", articles.hasMore);
    }

    synchronized JsonNode article(String address) throws IOException {
        PageData data = reading.data();
        Article article = find(address);
        data.addText(data.add(article), article);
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
        NavigableMap<Integer, Pick> picks = record.picked();
        picks.values()
                .forEach(pick -> picked.put(
                        PageData.key(pick.word().identity()), pick.word().spelling()));
        int taken = record.setting(TAKEN).map(Integer::parseInt).orElse(0);
        state.put(TAKEN, taken).put("newCards", picks.tailMap(taken, false).size());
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
            case FURIGANA -> record.set(FURIGANA, value.asText().matches("all|none") ? value.asText() : "unknown");
            case TAKEN ->
                record.set(
                        TAKEN,
                        record.picked().keySet().stream().reduce(0, Math::max).toString());
            case "picked" -> {
                if (value.isObject()) {
                    record.pick(pick(
                            PageData.word(key),
                            value.path("address").asText(),
                            value.path("place").asInt()));
                } else {
                    record.setWanted(PageData.word(key), value.asBoolean());
                }
            }
            default -> throw new UnusableInputException("There is no such kind of mark");
        }
    }

    private synchronized Pick pick(Identity word, String address, int place) throws IOException {
        return new PickedCards(reading).pick(word, find(address), place);
    }

    /** The package of the words that were picked after the one with this number. */
    byte[] cards(int after) throws IOException {
        return new PickedCards(reading)
                .deckOf(List.copyOf(record.picked().tailMap(after, false).values()));
    }
}
