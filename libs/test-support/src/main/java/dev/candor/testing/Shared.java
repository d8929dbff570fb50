package dev.candor.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** The public corpora in the optional {@code shared} folder beside the checkout. */
public final class Shared {
    private Shared() {}

    public static Path projectRoot() {
        return Path.of(System.getProperty("project.root", ".")).toAbsolutePath().normalize();
    }

    /** The file or folder; skips the calling test, and says so, when it is not there. */
    public static Path path(String relative) {
        Path path = projectRoot().resolveSibling("shared").resolve(relative);
        if (!Files.exists(path)) {
            String reason = "Skipped: the corpus ../shared/" + relative + " is not there.";
            System.err.println(reason);
            Assumptions.abort(reason);
        }
        return path;
    }
}
