package hindo.study.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import hindo.core.UnusableInputException;
import hindo.core.testing.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The glossaries here are model-written. */
class GlossaryTest {
    private static final String EDICT = """
            食べる [たべる] /(v1,vt) (1) to eat/to dine on/(v1,vt) (2) (arch) to get by/(P)/
            お産 [おさん] /(n) (giving) birth/
            ありがとう /(int) thank you/
            おはようございます /(int) good morning/
            """;

    private static final String CAT = """
            <entry><k_ele><keb>猫</keb></k_ele><r_ele><reb>ねこ</reb><re_pri>ichi1</re_pri></r_ele>
            <sense><pos>&n;</pos><gloss>cat</gloss></sense></entry>
            """;

    @TempDir
    Path folder;

    @Test
    void aLargeOneIsParsedAgainOnlyWhenItOrItsCopyHasChanged() throws IOException {
        Path file = Files.writeString(folder.resolve("edict"), EDICT.repeat(6000));
        Path cache = folder.resolve("cache");
        Glossary.read(file, cache);
        Path copy = cache.toFile().listFiles()[0].toPath();
        FileTime made = FileTime.fromMillis(0);
        Files.setLastModifiedTime(copy, made);

        assertThat(Glossary.read(file, cache).has("食べる", "たべる")).isTrue();
        assertThat(Files.getLastModifiedTime(copy)).isEqualTo(made);

        Files.writeString(file, "猫 [ねこ] /(n) cat/\n", StandardOpenOption.APPEND);
        assertThat(Glossary.read(file, cache).has("猫", "ねこ")).isTrue();

        Files.write(copy, Arrays.copyOf(Files.readAllBytes(copy), 1000));
        assertThat(Glossary.read(file, cache).has("猫", "ねこ")).isTrue();
    }

    static String jmdict(String entries) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE JMdict [
                <!-- a comment with a ] in it -->
                <!ATTLIST gloss xml:lang CDATA "eng">
                <!ENTITY n "noun (common)">
                <!ENTITY uk "word usually written using kana alone">
                ]>
                <JMdict>%s</JMdict>
                """.formatted(entries);
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zipped = new GZIPOutputStream(bytes)) {
            zipped.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private Glossary read(byte[] content) throws IOException {
        return Glossary.read(Files.write(folder.resolve("glossary"), content));
    }

    private Glossary read(String content) throws IOException {
        return read(content.getBytes(UTF_8));
    }

    private static List<Tuple> entries(Glossary glossary, String... spellings) {
        return Stream.of(spellings)
                .flatMap(spelling -> glossary.spelled(spelling).stream())
                .map(entry -> tuple(entry.spelling(), entry.reading(), entry.common(), entry.senses()))
                .toList();
    }

    @Test
    void partsEdictSensesFromTheirTags() throws IOException {
        assertThat(entries(read(EDICT), "食べる"))
                .containsExactly(tuple(
                        "食べる",
                        "たべる",
                        true,
                        List.of(
                                new Sense(Set.of("v1", "vt"), List.of("to eat", "to dine on")),
                                new Sense(Set.of("v1", "vt", "arch"), List.of("to get by")))));
    }

    @Test
    void findsASpellingAtEitherWidthAndAReadingInEitherKana() throws IOException {
        Glossary glossary = read("Ｔシャツ [ティーシャツ] /(n) T-shirt/");

        assertThat(glossary.readings("Tシャツ")).containsExactly("てぃーしゃつ");
        assertThat(glossary.readAs("てぃーしゃつ", entry -> true))
                .extracting(Entry::spelling)
                .containsExactly("Ｔシャツ");
    }

    @Test
    void givesNoEntryThatHasNoSenseInEnglish() throws IOException {
        assertThat(read(jmdict(CAT.replace("<gloss>", "<gloss xml:lang='ger'>")))
                        .spelled("猫"))
                .isEmpty();
    }

    @Test
    void keepsABracketThatBelongsToTheGloss() throws IOException {
        assertThat(read(EDICT).spelled("お産").get(0).senses())
                .containsExactly(new Sense(Set.of("n"), List.of("(giving) birth")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"EUC-JP", "Shift_JIS", "ISO-2022-JP", "UTF-16"})
    void readsEdictAlikeInAnyEncoding(String charset) throws IOException {
        String[] words = {"食べる", "お産", "ありがとう", "おはようございます"};

        assertThat(entries(read(EDICT.replace("\n", "\r\n").getBytes(charset)), words))
                .hasSize(4)
                .isEqualTo(entries(read(EDICT), words));
    }

    @Test
    void pairsEdict2SpellingsWithTheReadingsAndSensesThatTheyTake() throws IOException {
        Glossary glossary = read("川(P);河(oK) [かわ(P);がわ(川)] /(n) (1) (See 小川・1) {geol} river"
                + "/(suf) (2) (がわ only) River .../(P)/EntL0000001X/");

        assertThat(Stream.of("川", "河").flatMap(spelling -> glossary.spelled(spelling).stream()))
                .extracting(
                        Entry::spelling, Entry::reading, entry -> entry.senses().size())
                .containsExactly(tuple("川", "かわ", 1), tuple("川", "がわ", 2), tuple("河", "かわ", 1));
        assertThat(glossary.spelled("川").get(0).senses())
                .containsExactly(new Sense(Set.of("n", "geol"), List.of("river")));
    }

    @Test
    void readsJmdictCodesRestrictionsAndEnglishOnly() throws IOException {
        Glossary glossary = read(gzip(jmdict("""
                <entry><k_ele><keb>烏賊</keb></k_ele><k_ele><keb>墨魚</keb></k_ele>
                <r_ele><reb>いか</reb><re_restr>烏賊</re_restr><re_pri>ichi1</re_pri></r_ele>
                <r_ele><reb>イカ</reb><re_nokanji/></r_ele>
                <sense><pos>&n;</pos><misc>&uk;</misc><gloss>squid &amp; kin</gloss><gloss xml:lang="ger">Kalmar</gloss></sense>
                <sense><stagr>いか</stagr><gloss>kite</gloss></sense></entry>
                """)));

        Sense squid = new Sense(Set.of("n", "uk"), List.of("squid & kin"));
        assertThat(entries(glossary, "烏賊", "墨魚", "イカ"))
                .containsExactly(
                        tuple("烏賊", "いか", true, List.of(squid, new Sense(Set.of("n"), List.of("kite")))),
                        tuple("イカ", "イカ", false, List.of(squid)));
    }

    @Test
    void readsMoreEntitiesThanJavaWouldExpand() throws IOException {
        String many = CAT.replace("<pos>&n;</pos>", "<pos>&n;</pos>".repeat(100));

        assertThat(read(jmdict(many.repeat(700))).spelled("猫")).hasSize(700);
    }

    @Test
    void neverOpensAnExternalEntity() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");
        String xml = jmdict(CAT.replace("cat", "cat &other;"))
                .replace("]>", "<!ENTITY other SYSTEM \"" + other.toUri() + "\">]>");

        assertThat(read(xml).spelled("猫").get(0).senses().get(0).glosses()).containsExactly("cat other");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "猫,ねこ,cat\n", "see /usr/share/\n", "<html><body>Log in</body></html>"})
    void refusesAFileWithNoEntries(String content) {
        assertThatThrownBy(() -> read(content))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining("is no glossary");
    }

    @Test
    void refusesAFileThatIsCutShort() throws IOException {
        byte[] zipped = gzip(EDICT);
        for (byte[] cut : List.of(
                Arrays.copyOf(zipped, zipped.length - 20),
                jmdict(CAT).replace("</JMdict>", "").getBytes(UTF_8))) {
            assertThatThrownBy(() -> read(cut))
                    .isInstanceOf(UnusableInputException.class)
                    .hasMessageStartingWith("Cannot read the glossary " + folder.resolve("glossary"));
        }
    }

    @Test
    void readsDebiansEdict() {
        SharedData.require(Files.exists(DefaultGlossary.DEBIAN_EDICT), "the package edict is not installed");

        List<Entry> entries = Glossary.read(DefaultGlossary.DEBIAN_EDICT).spelled("テレビ局");

        assertThat(entries).extracting(Entry::reading, Entry::common).containsExactly(tuple("テレビきょく", true));
    }
}
