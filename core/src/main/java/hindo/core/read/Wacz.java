package hindo.core.read;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** A zipped web archive. Only its WARC files are read: its list of pages repeats their text. */
final class Wacz extends Zip {
    static final String MANIFEST = "datapackage.json";

    private static final String WARC_FOLDER = "archive/";

    @Override
    public String description() {
        return "a WACZ archive";
    }

    @Override
    public Set<String> endings() {
        return Set.of("wacz");
    }

    @Override
    public boolean recognizes(InputFile file) throws IOException {
        return file.zipHas(MANIFEST)
                && file.zip().stream().anyMatch(entry -> entry.getName().startsWith(WARC_FOLDER));
    }

    @Override
    Listing list(InputFile file, ArchiveQuota quota) throws IOException {
        List<Entry> all = super.list(file, quota).entries();
        return new Listing(
                all.stream()
                        .filter(entry -> entry.path().startsWith(WARC_FOLDER))
                        .toList(),
                null);
    }
}
