package hindo.study.known;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnkiProfilesTest {
    private static final Path ANKI = Path.of("anki");

    @TempDir
    Path home;

    private Path profile(String folder) throws IOException {
        return Files.createFile(Files.createDirectories(home.resolve(folder)).resolve("collection.anki2"));
    }

    private AnkiProfiles linux() {
        return AnkiProfiles.of("Linux", Map.of("HOME", home.toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, UNUSED, .local/share/Anki2",
        "Linux, UNUSED, .var/app/net.ankiweb.Anki/data/Anki2",
        "Linux, XDG_DATA_HOME, set/Anki2",
        "Mac OS X, UNUSED, Library/Application Support/Anki2",
        "Windows 11, APPDATA, set/Anki2",
        "Windows 11, ANKI_BASE, set"
    })
    void findsTheOnlyProfile(String system, String variable, String base) throws IOException {
        Path collection = profile(base + "/User 1");
        Files.createDirectories(home.resolve(base + "/addons21"));
        Map<String, String> environment =
                Map.of("HOME", home.toString(), variable, home.resolve("set").toString());

        assertThat(AnkiProfiles.of(system, environment).resolve(ANKI)).isEqualTo(collection);
    }

    @Test
    void namesSeveralProfilesInsteadOfChoosing() throws IOException {
        profile(".local/share/Anki2/User 1");
        profile(".var/app/net.ankiweb.Anki/data/Anki2/Work");

        assertThatThrownBy(() -> linux().resolve(ANKI))
                .hasMessageContainingAll("2 profiles", "--known anki/NAME", "User 1", "Work");
    }

    @Test
    void takesAProfileByNameOrByFolder() throws IOException {
        profile(".local/share/Anki2/User 1");
        Path work = profile(".local/share/Anki2/Work");

        assertThat(linux().resolve(Path.of("anki/Work"))).isEqualTo(work);
        assertThat(linux().resolve(home.resolve(".local/share/Anki2/Work"))).isEqualTo(work);
        assertThatThrownBy(() -> linux().resolve(Path.of("anki/Play")))
                .hasMessageContainingAll("no profile of that name", "Work");
    }

    @Test
    void saysWhereItLooked() {
        assertThatThrownBy(() -> linux().resolve(ANKI))
                .hasMessageContainingAll(
                        "no profile in", home.resolve(".local/share/Anki2").toString());
    }
}
