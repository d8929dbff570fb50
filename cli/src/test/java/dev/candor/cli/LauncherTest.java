package dev.candor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher script in a checkout of its own, where Maven and Java are scripts that say how they were called. */
class LauncherTest {
    private static final String MAVEN = """
            echo "$*" >>builds
            [ ! -f broken ] || { echo '[ERROR] Missing semicolon'; exit 1; }
            echo 'Build output'
            touch cli/target/candor.jar
            """;

    private static final String JAVA = """
            [ "$1" != --list-modules ] || exec printf 'java.base@17.0.1\\njdk.compiler@17.0.1\\n'
            printf '%s\\n' "$@"
            env | grep -e ^HIDDEN -e ^LC_ALL
            """;

    @TempDir
    Path folder;

    private Path checkout;

    private record Result(int exitCode, String out, String err) {}

    @BeforeEach
    void checkOut() throws IOException {
        checkout = Files.createDirectories(folder.resolve("my checkout"));
        Files.createDirectories(checkout.resolve("cli/target"));
        Files.createDirectories(checkout.resolve("contracts/src/main"));
        Files.createFile(checkout.resolve("pom.xml"));
        Files.copy(Shared.projectRoot().resolve("candor"), checkout.resolve("candor"));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/candor"));
        script(checkout.resolve("mvnw"), MAVEN);
        script(Files.createDirectories(folder.resolve("my jdk/bin")).resolve("java"), JAVA);
    }

    private static void script(Path file, String body) throws IOException {
        assertThat(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true))
                .isTrue();
    }

    private Process start(String... args) throws IOException {
        var builder = new ProcessBuilder("/bin/sh", folder.resolve("link").toString());
        builder.command().addAll(List.of(args));
        builder.environment().remove("CANDOR_URL");
        builder.environment().put("JAVA_HOME", folder.resolve("my jdk").toString());
        return builder.start();
    }

    private static Result finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds"));
    }

    @Test
    void twoAtOnceBuildOnceAndKeepTheBuildOffStandardOutput() throws Exception {
        Process first = start("check", "SELECT * FROM $HOME", "");
        Process second = start("check");

        assertThat(finish(first).out())
                .contains("\ncheck\nSELECT * FROM $HOME\n\n", "LC_ALL=C.UTF-8")
                .doesNotContain("Build");
        assertThat(finish(second).exitCode()).isZero();
        assertThat(builds()).singleElement().asString().contains("-pl cli -am");
    }

    @Test
    void buildsAgainAfterAnEditAndTheServicesOnlyForTheStack() throws Exception {
        finish(start("status"));
        Files.setLastModifiedTime(checkout.resolve("cli/target/candor.jar"), FileTime.fromMillis(0));
        finish(start("up", "--help"));
        finish(start("--state", "elsewhere", "up"));

        assertThat(builds())
                .satisfiesExactly(
                        build -> assertThat(build).contains("-pl cli -am"),
                        build -> assertThat(build).contains("-pl cli -am"),
                        build -> assertThat(build).contains("-pl local-servers,planner-service,"));
    }

    @Test
    void aFailedBuildNamesItsLogAndDoesNotKeepAStackFromStopping() throws Exception {
        Files.setLastModifiedTime(Files.createFile(checkout.resolve("cli/target/candor.jar")), FileTime.fromMillis(0));
        Files.createFile(checkout.resolve("broken"));

        Result result = finish(start("check"));

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("Missing semicolon", "target/build.log");
        assertThat(finish(start("down")).exitCode()).isZero();
    }

    @Test
    void takesOverTheLockOfABuildThatWasKilled() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        Path lock = Files.createDirectory(checkout.resolve("target")).resolve("build.lock");
        Files.createSymbolicLink(lock, Path.of(Long.toString(ended.pid())));

        assertThat(finish(start("check")).exitCode()).isZero();
    }

    @Test
    void anOldJavaIsNamedBeforeAnythingIsBuilt() throws Exception {
        script(folder.resolve("my jdk/bin/java"), JAVA.replace("@17", "@11"));

        assertThat(finish(start("check")).err()).startsWith("Candor needs a JDK of version 17 or later");
    }

    @Test
    void aPasswordReachesJavaInTheEnvironmentOnly() throws Exception {
        Result result = finish(start("introspect", "postgresql://ada:hunter2@db/shop"));

        assertThat(result.out().lines().filter(line -> line.contains("hunter2")))
                .containsExactly("HIDDEN_ARGUMENT_1=postgresql://ada:hunter2@db/shop");
    }
}
