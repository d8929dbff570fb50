package dev.candor.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateFolderTest {
    @TempDir
    Path folder;

    private static String modeOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Test
    void isPrivateAndKeepsWhatWasWritten() throws IOException {
        var state = new StateFolder(folder.resolve("a b/state"));
        var wiring = new Wiring(Secrets.generate(), Ports.free());

        state.write(Wiring.FILE, wiring);

        assertThat(modeOf(state.root())).isEqualTo("rwx------");
        assertThat(modeOf(state.root().resolve(Wiring.FILE))).isEqualTo("rw-------");
        assertThat(state.read(Wiring.FILE, Wiring.class)).contains(wiring);
    }

    @Test
    void leavesThePermissionsOfAFolderWithOtherFiles() throws IOException {
        Files.createFile(folder.resolve("notes.txt"));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));

        assertThat(modeOf(new StateFolder(folder).folder("logs"))).isEqualTo("rwx------");
        assertThat(modeOf(folder)).isEqualTo("rwxr-xr-x");
    }

    @Test
    void refusesAFolderThatOthersCanWrite() throws IOException {
        Files.createFile(folder.resolve("notes.txt"));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));

        assertThatThrownBy(() -> new StateFolder(folder).folder("logs"))
                .hasMessageStartingWith("Other users may write");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "{\"secrets\": hunter2", "{\"secrets\": {}, \"ports\": {}}"})
    void namesADamagedFileWithoutQuotingIt(String content) throws IOException {
        Files.writeString(folder.resolve(Wiring.FILE), content);

        assertThatThrownBy(() -> new StateFolder(folder).read(Wiring.FILE, Wiring.class))
                .isInstanceOf(StackException.class)
                .hasMessageContaining("has a damaged stack.json")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void evidenceWithoutItsKeysIsNotStartedWithNewOnes() throws IOException {
        Files.createDirectory(folder.resolve("postgres"));

        assertThatThrownBy(() -> new LocalStack(folder, folder, step -> {}).up(Settings.demo(Map.of())))
                .hasMessageContaining("has lost stack.json");
    }

    @Test
    void theDemoMovesToTheNewDayAndKeepsAnEditedContract() throws IOException {
        var state = new StateFolder(folder);
        Map<String, String> first = DemoFiles.prepare(state, LocalDate.of(2022, 3, 1));
        Path contract = Files.writeString(Path.of(first.get("CANDOR_CONTRACTS")), "edited");
        Files.writeString(contract.resolveSibling("demo.original"), "an older release's");

        Map<String, String> next = DemoFiles.prepare(state, LocalDate.of(2022, 3, 2));

        assertThat(next.get("CANDOR_SOURCE_DEMO_URL")).contains("2022-03-02");
        assertThat(contract.getParent()).isDirectoryNotContaining("glob:**2022-03-01*");
        assertThat(contract).hasContent("edited");
    }
}
