package hindo.core.article;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import hindo.core.article.ArticleReader.Draft;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One line of JSON Lines: {@code text}, and perhaps {@code title}, {@code url} and {@code date}, in any letter case.
 */
final class JsonArticle {
    /** Each value becomes an object, so a line of tiny values could fill the heap well within the line limit. */
    private static final int MAX_VALUES = 1_000_000;

    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_VALUES)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private JsonArticle() {}

    static Draft parse(String line, String textField) throws UnusableLineException {
        JsonNode object;
        try {
            // Files joined with cat have byte order marks on inner lines, and lines cut from an array keep their
            // commas.
            int end = line.length() - (line.endsWith(",") ? 1 : 0);
            object = JSON.readTree(line.substring(line.startsWith("\uFEFF") ? 1 : 0, end));
        } catch (JsonProcessingException invalid) {
            throw new UnusableLineException("not one valid JSON object, which each line must be");
        }
        JsonNode text = field(object, textField);
        if (text.isMissingNode()) {
            text = object;
            for (String name : textField.split("\\.", -1)) {
                text = field(text, name);
            }
        }
        return new Draft(
                field(object, "title").asText(""),
                text(text, textField),
                field(object, "url").asText("").strip(),
                field(object, "date").asText(""),
                "",
                false);
    }

    /** An array of strings is taken as paragraphs. */
    private static String text(JsonNode value, String name) throws UnusableLineException {
        if (value.isArray() && value.valueStream().allMatch(JsonNode::isTextual)) {
            return value.valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
        }
        if (value.isTextual() || value.isNull()) {
            return value.asText("");
        }
        throw new UnusableLineException("no text in the field \"" + name + "\"; name another with --text-field");
    }

    private static JsonNode field(JsonNode object, String name) {
        if (object.has(name)) {
            return object.path(name);
        }
        return object.propertyStream()
                .filter(property -> property.getKey().strip().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    static final class UnusableLineException extends Exception {
        UnusableLineException(String cause) {
            super(cause);
        }
    }
}
