package hindo.pipeline.stack.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import hindo.core.testing.SharedData;
import hindo.pipeline.stack.gateway.Json;
import hindo.pipeline.stack.servers.Child;
import hindo.pipeline.stack.servers.Workshop;
import hindo.pipeline.stack.template.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A function's built files, laid out as its zip or its Dockerfile lays them out, with the image's variables. */
public record FunctionCode(Path taskRoot, Map<String, String> environment, String handler) {
    private static final String TASK_ROOT = "/var/task";

    public static FunctionCode of(Template template, String id) throws IOException {
        JsonNode properties = template.properties(id);
        if (properties.path("PackageType").asText().equals("Image")) {
            Path context = Workshop.ROOT.resolve(
                    template.metadata(id).get("DockerContext").asText());
            return ofImage(
                    context,
                    context.resolve(template.metadata(id).get("Dockerfile").asText()));
        }
        Path folder = Workshop.folder(id);
        String zip =
                built(Workshop.ROOT.resolve(properties.get("CodeUri").asText())).toString();
        Child unzip = Child.start(
                folder,
                Map.of(),
                List.of(Path.of(Child.JAVA).resolveSibling("jar").toString(), "xf", zip));
        if (unzip.exitCode() != 0) {
            throw new IOException(unzip.output());
        }
        return new FunctionCode(folder, Map.of(), properties.get("Handler").asText());
    }

    /** A new folder stands for the image's root. ENTRYPOINT is not followed, since it needs the base image. */
    static FunctionCode ofImage(Path context, Path dockerfile) throws IOException {
        Path root = Workshop.folder("image");
        Map<String, String> environment = new HashMap<>();
        String handler = "";
        for (String line : Files.readString(dockerfile)
                .replace("\\\n", " ")
                .replace("${LAMBDA_TASK_ROOT}", TASK_ROOT)
                .split("\n")) {
            String[] words = line.strip().split("\\s+");
            switch (words[0]) {
                case "COPY" -> {
                    for (int i = 1; i < words.length - 1; i++) {
                        copy(built(context.resolve(words[i])), root, words[words.length - 1]);
                    }
                }
                case "ENV" ->
                    Pattern.compile("(\\w+)=(\"[^\"]*\"|\\S+)")
                            .matcher(line)
                            .results()
                            .forEach(pair -> environment.put(
                                    pair.group(1),
                                    pair.group(2)
                                            .replace("\"", "")
                                            .replaceFirst("(?<=^@?)/", Matcher.quoteReplacement(root + "/"))));
                case "CMD" ->
                    handler = Json.parse(line.substring(line.indexOf('[')).getBytes(UTF_8))
                            .get(0)
                            .asText();
                case "RUN", "ADD", "ARG", "WORKDIR" -> throw new UnsupportedOperationException(line);
                default -> {}
            }
        }
        return new FunctionCode(Path.of(root + TASK_ROOT), environment, handler);
    }

    /** Links in place of copying, because the dictionary is 217 MB. */
    private static void copy(Path source, Path root, String destination) throws IOException {
        Path target = Path.of(root + destination);
        if (Files.isRegularFile(source) && destination.endsWith("/")) {
            target = target.resolve(source.getFileName());
        }
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path link = target.resolve(source.relativize(file));
                Files.createDirectories(link.getParent());
                Files.createLink(link, file);
            }
        }
    }

    private static Path built(Path path) {
        SharedData.require(Files.exists(path), path + " has not been built; use mvn verify");
        return path;
    }
}
