package hindo.aws;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.Uncheck;

/** The JSON of messages, items and logs. */
public final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    /** Writes only ASCII, since SQS refuses some characters that a file's name can hold. */
    public static String write(Object value) {
        return Uncheck.apply(MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII)::writeValueAsString, value);
    }

    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException invalid) {
            throw new UncheckedIOException(new IOException(
                    "This is not a " + type.getSimpleName() + " that this version of Hindo reads", invalid));
        }
    }
}
