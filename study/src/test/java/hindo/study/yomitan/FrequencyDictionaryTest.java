package hindo.study.yomitan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import hindo.core.testing.SharedData;
import hindo.run.folder.Run;
import hindo.study.testing.MadeUpRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrequencyDictionaryTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String BANK = "term_meta_bank_1.json";

    @TempDir
    Path folder;

    private final MadeUpRun run = new MadeUpRun()
            .noun("方=9", "ほう")
            .noun("子ども=4;子供=3;こども=1", "こども")
            .noun("方=7", "かた")
            .noun("テレビ局=6", "てれびきょく")
            .noun("Tシャツ=5", "てぃーしゃつ");

    @Test
    void givesEachWordsRankUnderEachOfItsSpellings() throws IOException {
        assertThat(entries(export(run.build()).get(BANK)))
                .containsExactly(
                        "方 ほう 1",
                        "子ども こども 2",
                        "子供 こども 2",
                        "こども こども 2",
                        "方 かた 3",
                        "テレビ局 テレビきょく 4",
                        "Tシャツ ティーシャツ 5",
                        "Ｔシャツ ティーシャツ 5");
    }

    @Test
    void passesBothOfYomitansSchemas() throws IOException {
        Map<String, JsonNode> files = export(run.noun("NHK=1", "nhk").build());
        Schema index = schema("dictionary-index-schema.json");
        Schema bank = schema("dictionary-term-meta-bank-v3-schema.json");

        assertThat(files.get(BANK)).contains(JSON.readTree("[\"NHK\", \"freq\", 6]"));
        assertThat(index.validate(files.get("index.json"))).isEmpty();
        assertThat(bank.validate(files.get(BANK))).isEmpty();
        assertThat(index.validate(files.get(BANK))).isNotEmpty();
        assertThat(bank.validate(JSON.readTree("[[\"方\", \"freq\", {\"frequency\": 1}]]")))
                .isNotEmpty();
    }

    @Test
    void saysThatItsNumbersAreRanks() throws IOException {
        JsonNode index = export(run.build()).get("index.json");

        assertThat(index.path("format").asInt()).isEqualTo(3);
        assertThat(index.path("frequencyMode").asText()).isEqualTo("rank-based");
        assertThat(index.path("title").asText()).isEqualTo("News");
    }

    @Test
    void putsALongListInSeveralBanksAtTheRoot() throws IOException {
        Map<String, JsonNode> files = export(new MadeUpRun().upTo(10_001).build());

        assertThat(files.keySet()).containsExactly("index.json", BANK, "term_meta_bank_2.json");
        assertThat(files.get(BANK)).hasSize(10_000);
        assertThat(entries(files.get("term_meta_bank_2.json"))).contains(MadeUpRun.filler(10_001) + " ごごご 10001");
    }

    @Test
    void marksAPartialRun() throws IOException {
        JsonNode index =
                export(run.missing("1 of 2 tasks are not finished").build()).get("index.json");

        assertThat(index.path("title").asText()).isEqualTo("News (partial)");
        assertThat(index.path("description").asText()).endsWith("PARTIAL: 1 of 2 tasks are not finished.");
    }

    private Map<String, JsonNode> export(Run made) throws IOException {
        Path file = folder.resolve("news.zip");
        FrequencyDictionary.of("News", made, List.of(), List.of(), Integer.MAX_VALUE)
                .writeTo(file);
        Map<String, JsonNode> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), JSON.readTree(zip.readAllBytes()));
            }
        }
        return files;
    }

    private static List<String> entries(JsonNode bank) {
        List<String> entries = new ArrayList<>();
        bank.forEach(entry -> entries.add(
                entry.get(0).asText() + " " + entry.at("/2/reading").asText() + " " + entry.at("/2/frequency")));
        return entries;
    }

    /** The validator refuses a relative {@code $id}, which only names the schema. */
    private static Schema schema(String name) throws IOException {
        ObjectNode schema =
                (ObjectNode) JSON.readTree(SharedData.path("yomitan/" + name).toFile());
        schema.remove("$id");
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema);
    }
}
