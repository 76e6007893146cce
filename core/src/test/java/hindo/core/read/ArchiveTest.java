package hindo.core.read;

import static hindo.core.read.ReadFiles.read;
import static hindo.core.testing.Archives.entry;
import static hindo.core.testing.Archives.tar;
import static hindo.core.testing.Archives.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.storage.Fetcher;
import hindo.core.testing.Archives;
import hindo.core.testing.Archives.Entry;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
    private static final String CAT = "猫が庭を歩いている。";
    private static final String DOG = "犬が外で鳴いている。";
    private static final Entry CAT_TEXT = entry("cat.txt", CAT);
    private static final Entry DOG_LINE = entry("b/dog.jsonl", "{\"text\":\"" + DOG + "\"}\n");

    @TempDir
    Path folder;

    private static byte[] pack(String ending, Entry... entries) throws IOException {
        return switch (ending) {
            case "zip" -> zip(entries);
            case "zip.gz" -> Warc.gzip(zip(entries));
            case "tgz" -> Warc.gzip(tar(entries));
            case "tar.zst" -> Archives.zstd(tar(entries));
            default -> tar(entries);
        };
    }

    private List<String> readFromDisk(String name, byte[] content, Bookmark from) throws IOException {
        return read(new ItemFetcher(Fetcher.withDefaults(), "text")
                .open(Files.write(folder.resolve(name), content).toString(), from));
    }

    private void assertRefused(String name, byte[] content, String limit) {
        assertThatThrownBy(() -> readFromDisk(name, content, Bookmark.START))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining(name + " is over the limit of " + limit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "zip.gz", "tar", "tgz", "tar.zst"})
    void readsAnArchiveAsAFolder(String ending) throws IOException {
        Story story = Story.madeUp(1);
        byte[] archive = pack(
                ending,
                entry("a_files/advert.txt", DOG),
                entry("a.html", story.html()),
                entry("__MACOSX/._a.html", "\0\0"),
                entry("paper.pdf", "%PDF-1.7"),
                entry("README", DOG),
                new Entry("w.warc.gz", Warc.gzip(WarcItemReaderTest.page(story.html()))),
                new Entry("text_files/inner.zip", zip(CAT_TEXT, new Entry("c.tgz", pack("tgz", DOG_LINE)))));

        for (String name : List.of("a." + ending, "unnamed")) {
            assertThat(readFromDisk(name, archive, Bookmark.START))
                    .containsExactly(
                            "unsupported a_files/advert.txt",
                            story.text(),
                            "unsupported paper.pdf",
                            "unsupported README",
                            story.text(),
                            CAT,
                            DOG);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tgz"})
    void goesOnFromABookmark(String ending) throws IOException {
        assertThat(readFromDisk("a." + ending, pack(ending, CAT_TEXT, DOG_LINE), Bookmark.START.next()))
                .containsExactly(DOG);
    }

    @Test
    void seeksInAZipOfManyBlocks() throws IOException {
        byte[] noise = new byte[3 << 20];
        new Random(1).nextBytes(noise);
        assertThat(readFromDisk("a.zip", zip(CAT_TEXT, new Entry("a.png", noise), DOG_LINE), Bookmark.START))
                .containsExactly(CAT, "unsupported a.png", DOG);
    }

    @Test
    void readsNamesInShiftJis() throws IOException {
        Charset names = Charset.forName("windows-31j");
        Entry[] entries = {entry("表.pdf", "%PDF"), entry("ソ.txt", CAT)};
        assertThat(read("a.zip", zip(names, entries))).containsExactly("unsupported 表.pdf", CAT);
        assertThat(read("a.tar", tar(names, entries))).containsExactly("unsupported 表.pdf", CAT);
    }

    @Test
    void aWaczCountsItsPagesOnce() throws IOException {
        Story story = Story.madeUp(1);
        Entry[] entries = {
            entry("datapackage.json", "{}"),
            entry("pages/pages.jsonl", "{\"text\":\"" + CAT + "\"}\n"),
            new Entry("archive/a.warc.gz", Warc.gzip(WarcItemReaderTest.page(story.html())))
        };
        assertThat(read("a.zip", zip(entries))).containsExactly(story.text());
        assertThat(read("a.tar", tar(entries))).contains(story.text()).doesNotContain(CAT);
    }

    @Test
    void anArchiveThatEndsEarlySaysSo() throws IOException {
        byte[] zip = zip(CAT_TEXT, DOG_LINE);
        assertThat(read("a.zip", Arrays.copyOf(zip, zip.length - 30))).containsExactly("truncated");
        assertThat(read("a.tar", Arrays.copyOf(tar(CAT_TEXT, DOG_LINE), 1024))).containsExactly(CAT, "truncated");
    }

    @Test
    void anEntryWithAWrongChecksumSparesTheOthers() throws IOException {
        byte[] zip = zip(CAT_TEXT, DOG_LINE);
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 16] ^= 1;
        assertThat(read("a.zip", zip)).containsExactly("truncated cat.txt", DOG);
    }

    @Test
    void anEntryWithAPasswordIsNamed() throws IOException {
        byte[] zip = zip(CAT_TEXT, DOG_LINE);
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
        assertThat(read("a.zip", zip)).containsExactly("unsupported cat.txt", DOG);
    }

    @Test
    void refusesTooManyEntries() throws IOException {
        Entry[] entries = IntStream.rangeClosed(0, Limits.ARCHIVE_ENTRIES)
                .mapToObj(i -> entry(i + ".txt", ""))
                .toArray(Entry[]::new);
        assertRefused("a.zip", zip(entries), "100,000 entries");
    }

    @Test
    void refusesANameThatWouldFillTheHeap() {
        TarArchiveEntry longName = new TarArchiveEntry("name", TarArchiveEntry.LF_GNUTYPE_LONGNAME);
        longName.setSize(1 << 30);
        byte[] tar = new byte[2048];
        longName.writeEntryHeader(tar);
        assertRefused("a.tar", tar, "100,000 entries, or 16 MiB for their names");
    }

    @Test
    void refusesTooManyLevels() throws IOException {
        byte[] three = zip(new Entry("b.tar", tar(new Entry("c.zip", zip(CAT_TEXT)))));
        assertThat(read("a.zip", three)).containsExactly(CAT);
        assertRefused("a.zip", zip(new Entry("a.zip", three)), "3 levels");
    }

    @Test
    void refusesWhatUnpacksToFarMoreThanItsSize() throws IOException {
        byte[] zip = zip(CAT_TEXT);
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 27] = 0x40;
        assertRefused("stated.zip", zip, "256 MiB of unpacked data");

        byte[] page = Archives.zstd(("<html>" + " ".repeat(Limits.PAGE_BYTES)).getBytes(UTF_8));
        Entry[] pages = IntStream.range(0, 20)
                .mapToObj(i -> new Entry(i + ".html.zst", page))
                .toArray(Entry[]::new);
        assertRefused("hidden.zip", zip(pages), "256 MiB of unpacked data");
    }
}
