package hindo.aws.control;

import hindo.aws.storage.Bucket;
import hindo.aws.storage.S3Location;
import hindo.aws.table.RunRecord;
import hindo.core.UnusableInputException;
import hindo.core.input.Input;
import hindo.core.input.Plan;
import hindo.core.input.SelectionRow;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import software.amazon.awssdk.core.sync.RequestBody;

/** What the user named: a selection CSV anywhere, or the files under an S3 prefix. */
public record NamedOrigin(String location, WarcBase base, String textField) implements Origin {
    @Override
    public List<String> asked() throws IOException {
        if (!Locations.isLocal(location)) {
            return List.of(Locations.shown(location), base.location());
        }
        Fetcher files = Fetcher.withDefaults();
        return List.of(input(files).fingerprint(files), base.location());
    }

    @Override
    public Found find(Session session) throws IOException {
        Fetcher fetcher = session.stack().bucket().fetcher();
        Input input = input(fetcher);
        if (isOneSelection(input)) {
            Bucket.sizeFault(input.bytes()).ifPresent(fault -> {
                throw new UnusableInputException(fault);
            });
            String csv = input.files().get(0).stored().location();
            return new Found(List.of(input.name()), base, "", run -> upload(session, run, fetcher, csv));
        }
        String bucket = new S3Location(S3Location.parse(location).bucket(), "").toString();
        List<SelectionRow> rows = input.files().stream()
                .map(file -> SelectionRow.wholeFile(
                        S3Location.parse(file.stored().location()).key()))
                .toList();
        Submission.requireReadable(session.stack(), location);
        if (!input.passedOver().isEmpty()) {
            session.say()
                    .accept("Passed over " + input.passedOver().size() + " files, such as "
                            + input.passedOver().get(0));
        }
        return new Found(
                List.of(input.name()),
                new WarcBase(bucket),
                location,
                WholeFiles.selector(session, rows, input.bytes()));
    }

    private Input input(Fetcher fetcher) throws IOException {
        Input input =
                Plan.of(List.of(location), base, fetcher, textField).inputs().get(0);
        if (!isOneSelection(input)
                && !(S3Location.isS3(location) && input.files().stream().noneMatch(Input.File::selection))) {
            throw new UnusableInputException(
                    Locations.shown(location)
                            + " is neither one selection CSV nor an s3:// prefix of files to count. Copy files to inputs/ in the stack's bucket, or use hindo count");
        }
        return input;
    }

    private static boolean isOneSelection(Input input) {
        return input.files().size() == 1 && input.files().get(0).selection();
    }

    /** By way of a file, since an upload must know its length and be able to start again. */
    private static void upload(Session session, RunRecord run, Fetcher fetcher, String csv) throws IOException {
        session.say().accept("Uploading the selection...");
        if (Locations.isLocal(csv)) {
            WholeFiles.upload(session, run, RequestBody.fromFile(Path.of(csv)));
            return;
        }
        Path copy = Files.createTempFile("hindo-selection", ".csv");
        try (InputStream content = fetcher.stream(csv, 0)) {
            Files.copy(content, copy, StandardCopyOption.REPLACE_EXISTING);
            WholeFiles.upload(session, run, RequestBody.fromFile(copy));
        } finally {
            Files.delete(copy);
        }
    }
}
