package dev.candor.tests.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.candor.tests.Pipeline;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The system's Chromium, driven by Playwright. */
public record Chromium(Playwright playwright, Browser browser) implements AutoCloseable {
    /** Skips the tests where there is none, except in CI. */
    public static Chromium launch() {
        Optional<Path> program = program();
        String missing = "The page's tests need `chromium` on the PATH.";
        assumeTrue(program.isPresent() || "true".equals(System.getenv("CI")), missing);
        assertThat(program).as(missing).isPresent();

        PlaywrightAssertions.setDefaultAssertionTimeout((double) Pipeline.PATIENCE.toMillis() / 3);
        var playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        return new Chromium(
                playwright,
                playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(program.get())));
    }

    public static Optional<Path> program() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
    }

    @Override
    public void close() {
        playwright.close();
    }
}
