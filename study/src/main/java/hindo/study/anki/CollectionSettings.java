package hindo.study.anki;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/**
 * The JSON columns of an Anki collection: its note type, decks and options. The ids never change, which is what lets a
 * second import update the first. Anki takes a changed card design only if the note type's {@code mod} in
 * {@code collection.json} is raised, and then overwrites the learner's own changes to it.
 */
final class CollectionSettings {
    static final long NOTE_TYPE_ID = 1_704_067_200_001L;
    static final long DECK_ID = 1_704_067_200_002L;

    private CollectionSettings() {}

    /** An object with the keys {@code conf}, {@code models}, {@code decks} and {@code dconf}. */
    static JsonNode of(String description) throws IOException {
        JsonNode settings = new ObjectMapper().readTree(resource("collection.json"));
        ObjectNode noteType = (ObjectNode) settings.at("/models/" + NOTE_TYPE_ID);
        noteType.put("css", resource("card.css"));
        ((ObjectNode) noteType.at("/tmpls/0"))
                .put("qfmt", resource("front.html"))
                .put("afmt", resource("back.html"));
        ArrayNode fields = noteType.putArray("flds");
        for (int i = 0; i < Note.FIELDS.size(); i++) {
            fields.addObject()
                    .put("name", Note.FIELDS.get(i))
                    .put("ord", i)
                    .put("sticky", false)
                    .put("rtl", false)
                    .put("font", "Arial")
                    .put("size", 20)
                    .putArray("media");
        }
        ((ObjectNode) settings.at("/decks/" + DECK_ID)).put("desc", Html.escape(description));
        return settings;
    }

    static String resource(String name) throws IOException {
        try (InputStream content = Objects.requireNonNull(CollectionSettings.class.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }
}
