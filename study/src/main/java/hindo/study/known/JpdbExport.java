package hindo.study.known;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import hindo.core.UnusableInputException;
import hindo.core.words.Script;
import hindo.study.Kana;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the vocabulary of jpdb's {@code reviews.json}. Its kanji cards are in other arrays, and are not read. */
final class JpdbExport {
    private static final ObjectReader JSON =
            new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final List<String> VOCABULARY = List.of("cards_vocabulary_jp_en", "cards_vocabulary_en_jp");

    /** These grades mark a word that was only shown, or was given up. */
    private static final Set<String> NOT_STUDIED = Set.of("unknown", "abandoned");

    private JpdbExport() {}

    static List<KnownLine> read(Path file, String text) {
        JsonNode export = parse(file, text);
        if (VOCABULARY.stream().noneMatch(name -> export.path(name).isArray())) {
            throw new UnusableInputException(
                    "%s is JSON, but not jpdb's export of reviews: it has no %s".formatted(file, VOCABULARY.get(0)));
        }
        List<KnownLine> words = new ArrayList<>();
        for (String name : VOCABULARY) {
            for (JsonNode card : export.path(name)) {
                JsonNode reviews = card.path("reviews");
                if (!card.path("spelling").isTextual() || !reviews.isArray()) {
                    throw new UnusableInputException(
                            "%s: a card in %s lacks its spelling or its reviews".formatted(file, name));
                }
                String lastGrade =
                        reviews.path(reviews.size() - 1).path("grade").asText();
                if (!reviews.isEmpty() && !NOT_STUDIED.contains(lastGrade)) {
                    words.add(new KnownLine(List.of(word(card)), true));
                }
            }
        }
        return words;
    }

    private static JsonNode parse(Path file, String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException failure) {
            throw new UnusableInputException(
                    "%s is JSON that is damaged or cut short: %s".formatted(file, failure.getOriginalMessage()),
                    failure);
        }
    }

    private static Term word(JsonNode card) {
        String spelling = Normalizer.normalize(card.path("spelling").asText(), Normalizer.Form.NFKC);
        String reading = Normalizer.normalize(card.path("reading").asText(""), Normalizer.Form.NFKC);
        return new Term(spelling, Kana.spellsAll(spelling) ? "" : Script.toHiragana(reading));
    }
}
