package hindo.pipeline.stack;

import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.pipeline.stack.gateway.Account;
import hindo.pipeline.stack.servers.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Fills the local {@code commoncrawl} bucket. All stacks share it, so a crawl's id and files belong to one test class.
 */
public record CommonCrawl(Account account) {
    public static final String BUCKET = "commoncrawl";

    /** The columns of Common Crawl's index in their order, apart from its two partition keys. */
    private static final String COLUMNS = """
            url_surtkey: 'VARCHAR', url: 'VARCHAR', url_host_name: 'VARCHAR', url_host_tld: 'VARCHAR',
            url_host_2nd_last_part: 'VARCHAR', url_host_3rd_last_part: 'VARCHAR', url_host_4th_last_part: 'VARCHAR',
            url_host_5th_last_part: 'VARCHAR', url_host_registry_suffix: 'VARCHAR',
            url_host_registered_domain: 'VARCHAR', url_host_private_suffix: 'VARCHAR',
            url_host_private_domain: 'VARCHAR', url_host_name_reversed: 'VARCHAR', url_protocol: 'VARCHAR',
            url_port: 'INTEGER', url_path: 'VARCHAR', url_query: 'VARCHAR', fetch_time: 'TIMESTAMP',
            fetch_status: 'SMALLINT', fetch_redirect: 'VARCHAR', content_digest: 'VARCHAR',
            content_mime_type: 'VARCHAR', content_mime_detected: 'VARCHAR', content_charset: 'VARCHAR',
            content_languages: 'VARCHAR', content_truncated: 'VARCHAR', warc_filename: 'VARCHAR',
            warc_record_offset: 'INTEGER', warc_record_length: 'INTEGER', warc_segment: 'VARCHAR'
            """;

    /** Publishes the stories as one crawl of one WARC file. The file stays under {@code base}, for a local count. */
    public List<Warc.Row> publish(String crawl, Path base, List<Story> stories) throws IOException, SQLException {
        List<Warc.Row> rows = new ArrayList<>();
        try (Warc warc = new Warc(base, "crawl-data/" + crawl + "/segments/1/warc/stories.warc.gz")) {
            for (Story story : stories) {
                rows.add(warc.page(story.url(), story.html()));
            }
        }
        upload(base);
        index(crawl, rows.stream().map(Capture::of).toList());
        return rows;
    }

    /** Uploads every file under {@code base}, with its path from there as its key. */
    public void upload(Path base) throws IOException {
        try (Stream<Path> files = Files.walk(base)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                account.put(Account.TEST, BUCKET + "/" + base.relativize(file), Files.readAllBytes(file));
            }
        }
    }

    /** Writes or replaces a crawl's index: gzipped Parquet with all of the real columns, sorted as the real one is. */
    public void index(String crawl, List<Capture> captures) throws IOException, SQLException {
        Path folder = Workshop.folder("index");
        Files.write(
                folder.resolve("rows.jsonl"),
                captures.stream().map(capture -> capture.columns().toString()).toList());
        try (Connection duckDb = DriverManager.getConnection(
                        "jdbc:duckdb:;autoinstall_known_extensions=false;autoload_known_extensions=false");
                Statement statement = duckDb.createStatement()) {
            statement.execute(
                    "COPY (FROM read_json('%1$s/rows.jsonl', columns = {%2$s}) ORDER BY url_surtkey) TO '%1$s/index.parquet' (COMPRESSION gzip)"
                            .formatted(folder, COLUMNS));
        }
        String key = "cc-index/table/cc-main/warc/crawl=" + crawl + "/subset=warc/part-00000.c000.gz.parquet";
        account.put(Account.TEST, BUCKET + "/" + key, Files.readAllBytes(folder.resolve("index.parquet")));
    }
}
