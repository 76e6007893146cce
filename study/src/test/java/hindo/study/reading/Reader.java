package hindo.study.reading;

import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.run.folder.Run;
import hindo.study.StudyRun;
import hindo.study.WordIndex;
import hindo.study.anki.DeckName;
import hindo.study.record.ReadingRecord;
import hindo.study.testing.MadeUpRun;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A reader of the folder {@code news}, who has 猫, 庭 and 歩く. They are the list's first three words. */
final class Reader implements AutoCloseable {
    /** These articles are model-written. The third is a copy of the second. */
    static final String ARTICLES = """
            {"url": "javascript://a.example/%0Aalert(1)", "title": "渓谷の&lt;/script&gt;&lt;img src=x&gt;", "text": "地震で渓谷が揺れた。猫は渓谷を歩いた。"}
            {"url": "https://b.example/1", "title": "庭の猫", "text": "猫が庭を歩いた。\\n地震で猫は庭を歩いた。庭が揺れた。"}
            {"url": "https://c.example/1", "title": "庭の猫", "text": "猫が庭を歩いた。\\n地震で猫は庭を歩いた。庭が揺れた。"}
            """;

    private static final String EDICT = """
            猫 [ねこ] /(n) cat/(P)/
            地震 [じしん] /(n) earthquake/(P)/
            渓谷 [けいこく] /(n) valley/
            端書 [はしがき] /(n) foreword/
            端書 [はがき] /(n) postcard/
            手 [て] /(n) hand/(P)/
            打つ [うつ] /(v5t,vt) to hit/(P)/
            手を打つ [てをうつ] /(exp,v5t) to take measures/
            """;

    private final Path folder;
    private final StudyRun list;
    private final List<AutoCloseable> running = new ArrayList<>();

    Reader(Path folder) throws IOException {
        this.folder = folder;
        Run run = new MadeUpRun()
                .noun("猫=9", "ねこ")
                .noun("庭=8", "にわ")
                .word("歩く=7", "あるく", PartOfSpeech.VERB)
                .noun("地震=6", "じしん")
                .word("揺れる=5", "ゆれる", PartOfSpeech.VERB)
                .build();
        list = new StudyRun(
                Path.of("mine"),
                run.manifest(),
                new WordIndex(run.words(), WordRule.open(WordSettings.defaults())),
                new StudyRun.Options(null, null, List.of()));
        Files.writeString(folder.resolve("edict"), EDICT);
        Files.createDirectory(folder.resolve("news"));
    }

    /** An Aozora text of ten chapters, each of several screens. */
    static String novel() {
        StringBuilder text = new StringBuilder("猫の旅\n作者不詳\n\n");
        for (int chapter = 1; chapter <= 10; chapter++) {
            text.append("［＃５字下げ］第%d章［＃「第%<d章」は中見出し］\n".formatted(chapter));
            for (int line = 1; line <= 30; line++) {
                text.append("　猫は%d番目の渓谷《たに》を歩いた。地震で庭が揺れた。\n".formatted(100 * chapter + line));
            }
        }
        return text + "\n底本：なし\n";
    }

    static String shortArticles(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj("{\"title\": \"猫%1$d\", \"text\": \"猫が%1$d回、庭を歩いた。\"}\n"::formatted)
                .collect(Collectors.joining());
    }

    void add(String name, String content) throws IOException {
        Files.writeString(folder.resolve("news").resolve(name), content);
    }

    Reading reading() throws IOException {
        StudyRun.Listener silent = new StudyRun.Listener() {
            @Override
            public void message(String line) {}

            @Override
            public void progress(long done, long total, String unit) {}
        };
        return new Reading(
                plan(), list, new Reading.Options(List.of(), 3, folder.resolve("edict"), DeckName.of("Today")), silent);
    }

    private Plan plan() throws IOException {
        return Plan.of(List.of(folder.resolve("news").toString()), WarcBase.COMMON_CRAWL, Fetcher.withDefaults());
    }

    /** Stops any earlier server, starts one on the same record, and returns its address. */
    String serve() throws Exception {
        stop();
        ReadingRecord record = ReadingRecord.open(folder);
        ReadingServer server = new ReadingServer(reading(), record, this::plan, InetAddress.getByName("127.0.0.1"));
        running.addAll(List.of(server, record));
        return server.address("127.0.0.1");
    }

    String addressForOneUse() {
        return ((ReadingServer) running.get(0)).addressForOneUse("127.0.0.1");
    }

    void stop() throws Exception {
        for (AutoCloseable part : running) {
            part.close();
        }
        running.clear();
    }

    /** Each card of a package as its first sense and its sentence, in order. */
    static List<String> cards(Path deck) throws IOException, SQLException {
        List<String> cards = new ArrayList<>();
        try (FileSystem zip = FileSystems.newFileSystem(deck);
                Connection sqlite = DriverManager.getConnection(
                        "jdbc:sqlite:" + Files.copy(zip.getPath("collection.anki2"), Path.of(deck + ".sqlite")));
                ResultSet notes = sqlite.createStatement()
                        .executeQuery("SELECT flds FROM notes JOIN cards ON nid = notes.id ORDER BY due")) {
            while (notes.next()) {
                String[] fields = notes.getString(1).split("\u001f", -1);
                cards.add(fields[2].replaceAll(".*?<li>(.*?)</li>.*", "$1") + ": "
                        + fields[3].replaceAll("\\[.*?]| ", ""));
            }
        }
        return cards;
    }

    @Override
    public void close() throws Exception {
        stop();
        list.close();
    }
}
