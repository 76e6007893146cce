package hindo.core.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import hindo.core.Limits;
import hindo.core.read.Item.JsonRecord;
import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.io.StringWriter;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Articles as a JSON array of objects, or as objects that each spread over several lines. The array is never held. */
final class Json extends Format {
    private static final Pattern START = Pattern.compile(
            "[\\[\\s]*+\\{\\s*(?:\"[^\"\\n]*\"\\s*:|\\})|\\[[\\[\\s]*+(?:\"[^\\n]*\"\\s*[,\\]]|-?[\\d.]+\\s*,|\\]\\s*$)");
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    Json() {
        super("JSON", "json");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return holdsArticles(file);
    }

    @Override
    ItemReader open(InputFile file, long offset) throws IOException {
        return new Values(file);
    }

    static boolean isJson(String head) {
        return START.matcher(head).lookingAt();
    }

    /**
     * Whether the file is JSON that may have the text's field. Settings and other data lack it. Where the first object
     * is longer than the head, nothing speaks against it.
     */
    static boolean holdsArticles(InputFile file) throws IOException {
        if (!isJson(file.headText())) {
            return false;
        }
        String field = file.textField();
        try (JsonParser parser = FACTORY.createParser(file.headText())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                String name =
                        token == JsonToken.FIELD_NAME ? parser.currentName().strip() : "";
                if (name.equalsIgnoreCase(field) || name.equalsIgnoreCase(field.replaceFirst("\\..*", ""))) {
                    return true;
                }
            }
            return false;
        } catch (IOException endOfHead) {
            return !file.headText().contains("}") || file.headText().contains('"' + field + '"');
        }
    }

    /** The values at the top level, or inside an array at the top level. */
    private static final class Values extends SequentialReader {
        private final JsonParser parser;

        Values(InputFile file) throws IOException {
            super(file);
            parser = FACTORY.createParser(file.text());
        }

        @Override
        protected String place() {
            return "line " + parser.currentLocation().getLineNr();
        }

        @Override
        protected @Nullable Item read() throws IOException {
            try {
                JsonToken token = parser.nextToken();
                while (token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY) {
                    token = parser.nextToken();
                }
                return token == null ? null : copyValue(place());
            } catch (JsonProcessingException invalid) {
                throw new DamageException(
                        "it is not valid JSON, is cut short, or has a string past the limit", invalid);
            }
        }

        private Item copyValue(String place) throws IOException {
            StringWriter json = new StringWriter();
            try (JsonGenerator copy = FACTORY.createGenerator(json)) {
                int depth = 0;
                do {
                    JsonToken token = parser.currentToken();
                    depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                    if (json.getBuffer().length() <= Limits.LINE_CHARACTERS) {
                        copy.copyCurrentEventExact(parser);
                    }
                } while (depth > 0 && parser.nextToken() != null);
            }
            return json.getBuffer().length() > Limits.LINE_CHARACTERS
                    ? Skipped.overRecordLimit(place)
                    : new JsonRecord(place, json.toString());
        }
    }
}
