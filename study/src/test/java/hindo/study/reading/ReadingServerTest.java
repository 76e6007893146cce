package hindo.study.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingServerTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final String MARK = "{\"kind\": \"known\", \"key\": \"地震\\tじしん\", \"value\": true}";

    @TempDir
    Path folder;

    private Reader reader;
    private String address;

    @BeforeEach
    void serve() throws Exception {
        reader = new Reader(folder);
        reader.add("2027-01-01.jsonl", Reader.ARTICLES);
        address = reader.serve();
    }

    @AfterEach
    void stop() throws Exception {
        reader.close();
    }

    @Test
    void nothingIsReadOrChangedWithoutTheSecret() throws Exception {
        for (String root : List.of(address.replaceFirst("\\w+/$", ""), address.replaceFirst("\\w/$", "x/"))) {
            for (String path : List.of("", "state", "list?1", "picked.apkg")) {
                assertThat(get(root + path).statusCode()).isEqualTo(403);
            }
            assertThat(post(root + "mark", MARK).statusCode()).isEqualTo(403);
        }
        assertThat(json("state").path("known")).isEmpty();

        assertThat(post(address + "mark", MARK).body()).contains("地震");
        assertThat(get(address).headers().firstValue("Referrer-Policy")).contains("no-referrer");
    }

    @Test
    void theAddressThatTheBrowserIsGivenWorksOnce() throws Exception {
        assertThat(get(reader.addressForOneUse()).headers().firstValue("Location"))
                .contains(URI.create(address).getPath());
        assertThat(get(reader.addressForOneUse()).statusCode()).isEqualTo(403);
    }

    @Test
    void aWrongRequestIsRefusedAndTheServerGoesOn() throws Exception {
        for (String mark : List.of("", "{", "{\"kind\": \"secret\"}", "{\"kind\": \"known\", \"key\": \"no tab\"}")) {
            assertThat(post(address + "mark", mark).statusCode()).isEqualTo(400);
        }
        assertThat(get(address + "article?0").body()).contains("not among the files");
        assertThat(get(address + "state").statusCode()).isEqualTo(200);
    }

    /** The record of reading holds such ids, so this one may never change. */
    @Test
    void anArticleKeepsItsId() throws Exception {
        assertThat(json("list?1").at("/articles/0/id").asText()).isEqualTo("e75008514bf71900");
    }

    @Test
    void whatIsFetchedMeanwhileComesFirst() throws Exception {
        json("list?1");
        reader.add("2027-01-02.jsonl", "{\"title\": \"渓谷\", \"text\": \"渓谷が揺れた。\"}");

        assertThat(json("list?1").at("/articles/0/title").asText()).isEqualTo("渓谷");
    }

    @Test
    void aPlaceDoesNotCountAgainstAnArticle() throws Exception {
        reader.add("2027-01-02.jsonl", "{\"text\": \"猫が北海道と沖縄の庭を歩いた。\"}");

        assertThat(json("list?1").at("/articles/0/percent").asInt()).isEqualTo(100);
    }

    @Test
    void unreadArticlesComeFirstThoughTheNewestAreAllRead() throws Exception {
        reader.add("2027-01-02.jsonl", Reader.shortArticles(0, 45));
        for (JsonNode article : json("list?1").path("articles")) {
            post(address + "mark", "{\"kind\": \"read\", \"key\": %s, \"value\": true}".formatted(article.path("id")));
        }

        assertThat(json("list?1").path("articles"))
                .hasSize(47)
                .first()
                .extracting(article -> article.path("title").asText())
                .isEqualTo("庭の猫");
    }

    @Test
    void aPickedCardHasTheWordAsItsAuthorReadsIt() throws Exception {
        reader.add("2027-01-02.txt", "手紙\n作者不詳\n\n猫に｜端書《はがき》を書いた。\n\n底本：なし\n");
        String article = json("list?1").at("/articles/0/address").asText();
        String key = json("article?" + article)
                .path("glosses")
                .valueStream()
                .filter(gloss -> gloss.path("reading").asText().equals("はがき"))
                .findFirst()
                .orElseThrow()
                .path("key")
                .toString();
        post(
                address + "mark",
                "{\"kind\": \"picked\", \"key\": %s, \"value\": {\"address\": \"%s\", \"place\": %s}}"
                        .formatted(
                                key,
                                article,
                                json("article?" + article)
                                        .at("/articles/0/text")
                                        .asText()
                                        .indexOf("端書")));

        Path deck = HTTP.send(
                        HttpRequest.newBuilder(URI.create(address + "picked.apkg"))
                                .build(),
                        BodyHandlers.ofFile(folder.resolve("deck")))
                .body();
        assertThat(Reader.cards(deck)).containsExactly("postcard: 猫に<b>端書</b>を書いた。");
    }

    private JsonNode json(String path) throws IOException, InterruptedException {
        return new ObjectMapper().readTree(get(address + path).body());
    }

    private static HttpResponse<String> get(String url) throws IOException, InterruptedException {
        return HTTP.send(HttpRequest.newBuilder(URI.create(url)).build(), BodyHandlers.ofString());
    }

    private static HttpResponse<String> post(String url, String body) throws IOException, InterruptedException {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(url))
                        .POST(BodyPublishers.ofString(body))
                        .build(),
                BodyHandlers.ofString());
    }
}
