package hindo.pipeline.stack.servers;

import hindo.pipeline.stack.gateway.Arn;
import hindo.pipeline.stack.gateway.Gateway;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The engine under Athena. It takes long to start, so the first query of a test JVM starts it. */
public final class Trino {
    private static Child server;
    private static int port;

    private Trino() {}

    /** Connects to the catalog {@code awsdatacatalog}, which reads S3 through the gateway. */
    public static synchronized Connection connect() throws IOException, SQLException {
        if (server == null) {
            port = Workshop.freePort();
            server = start(Workshop.tool("trino").resolve("opt/trino-server"), Workshop.folder("trino"));
            server.awaitOutput("SERVER STARTED");
        }
        return DriverManager.getConnection(
                "jdbc:trino://127.0.0.1:" + port + "/awsdatacatalog?user=athena&timezone=UTC");
    }

    private static Child start(Path home, Path folder) throws IOException {
        // Loading only the one plugin saves most of the start.
        Files.createSymbolicLink(
                Files.createDirectories(folder.resolve("plugin")).resolve("hive"), home.resolve("plugin/hive"));
        Files.createDirectories(folder.resolve("etc/catalog"));
        Files.writeString(folder.resolve("etc/config.properties"), """
                coordinator=true
                node-scheduler.include-coordinator=true
                http-server.http.port=%1$s
                discovery.uri=http://127.0.0.1:%1$s
                node.environment=test
                node.id=only
                node.bind-ip=127.0.0.1
                node.internal-address=127.0.0.1
                plugin.dir=%2$s/plugin
                web-ui.enabled=false
                http-server.log.enabled=false
                task.concurrency=2
                enable-dynamic-filtering=false
                query.max-history=10
                query.min-expire-age=10s
                """.formatted(port, folder));
        Files.writeString(folder.resolve("etc/catalog/awsdatacatalog.properties"), """
                connector.name=hive
                hive.metastore=file
                hive.metastore.catalog.dir=file://%s/metastore
                hive.security=allow-all
                hive.non-managed-table-writes-enabled=true
                hive.recursive-directories=true
                hive.ignore-absent-partitions=true
                hive.partition-projection-enabled=true
                hive.s3.endpoint=%s
                hive.s3.region=%s
                hive.s3.path-style-access=true
                hive.s3.ssl.enabled=false
                hive.s3.aws-access-key=%s
                hive.s3.aws-secret-key=testing
                """.formatted(
                        folder, Gateway.endpoint(), Arn.REGION, Gateway.TRINO_KEY));
        return Child.start(
                folder,
                Map.of(),
                List.of(
                        Child.JAVA,
                        "-Xmx1500m",
                        "-XX:+UseG1GC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:ReservedCodeCacheSize=256m",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-BytecodeVerificationRemote",
                        "-Djdk.attach.allowAttachSelf=true",
                        "-Dfile.encoding=UTF-8",
                        "-Duser.timezone=UTC",
                        "-Dconfig=etc/config.properties",
                        "-cp",
                        home + "/lib/*",
                        "io.trino.server.TrinoServer"));
    }
}
