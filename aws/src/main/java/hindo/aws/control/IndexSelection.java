package hindo.aws.control;

import hindo.aws.athena.Queries;
import hindo.aws.athena.Query;
import hindo.aws.athena.SelectionSql;
import hindo.aws.storage.Bucket;
import hindo.aws.table.RunRecord;
import hindo.aws.table.Unit;
import hindo.core.UnusableInputException;
import hindo.core.crawl.CrawlQuery;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.athena.model.QueryExecution;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;

/** Has Athena select a run's articles from Common Crawl's index. */
final class IndexSelection {
    /** Longer than a header line, and shorter than one with a row after it. */
    private static final int HEADER_BYTES = 72;

    private IndexSelection() {}

    /** The result is copied to where it starts the run only once the query has succeeded. */
    static void select(Session session, RunRecord run, CrawlQuery resolved) throws IOException {
        session.say("Selecting from " + String.join(", ", resolved.crawls()) + " with Athena...");
        Queries queries = session.stack().queries();
        Query sql = SelectionSql.of(resolved);
        String id = run.query().isEmpty() ? queries.start(sql, run.id()) : run.query();
        session.runs().setQuery(run, id);
        QueryExecution execution = queries.finish(
                sql,
                id,
                next -> session.runs().setQuery(run, next),
                ended -> session.charge(Unit.SELECTION_BYTES, ended));
        Bucket bucket = session.stack().bucket();
        Optional<Long> size = bucket.head(Queries.result(execution)).map(HeadObjectResponse::contentLength);
        Optional<String> fault = Queries.fault(execution)
                .or(() -> size.isEmpty() ? Optional.of("its result has expired") : Optional.empty());
        if (fault.isPresent()) {
            String reason = "The selection failed: " + fault.get();
            session.runs().refuse(run, reason);
            throw new IOException(reason + ". Nothing was queued; the same command tries again");
        }
        Optional<String> unusable = size.orElseThrow() <= HEADER_BYTES
                ? Optional.of(resolved.nothingFound())
                : Bucket.sizeFault(size.orElseThrow());
        if (unusable.isPresent()) {
            session.runs().refuse(run, unusable.get());
            throw new UnusableInputException(unusable.get());
        }
        bucket.copy(
                Queries.result(execution),
                Bucket.selection(run.name()),
                copy -> copy.metadata(Map.of(Bucket.RUN_ID, run.id())));
    }
}
