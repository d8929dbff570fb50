package dev.candor.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way to run PostgreSQL, which refuses to run as root.
 *
 * @param wrapper what goes before its command
 * @param owner the user id that its files must have, when we are root; the last start may have used the other way
 */
record Unprivileged(List<String> wrapper, @Nullable Integer owner) {
    private static final int NOBODY = 65_534;

    /** Root under another number, with no capabilities. */
    private static final Unprivileged USER_NAMESPACE = new Unprivileged(List.of("unshare", "--user"), 0);

    /** For containers that have no user namespaces. It keeps one capability, to pass through root's folders. */
    private static final Unprivileged OTHER_USER = new Unprivileged(
            List.of(
                    "setpriv",
                    "--reuid=" + NOBODY,
                    "--regid=" + NOBODY,
                    "--clear-groups",
                    "--securebits=+no_setuid_fixup",
                    "--inh-caps=+dac_override",
                    "--ambient-caps=+dac_override"),
            NOBODY);

    static boolean isRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    static Unprivileged find() throws InterruptedException {
        if (!isRoot()) {
            return new Unprivileged(List.of(), null);
        }
        for (Unprivileged way : List.of(USER_NAMESPACE, OTHER_USER)) {
            if (Processes.succeeds(way.run("true"))) {
                return way;
            }
        }
        throw new StackException(
                "PostgreSQL will not run as root, and neither unshare nor setpriv works here: run Candor as another user.");
    }

    List<String> run(String... command) {
        return Stream.concat(wrapper.stream(), Stream.of(command)).toList();
    }

    void give(Path tree) throws IOException {
        if (owner != null) {
            try (Stream<Path> paths = Files.walk(tree)) {
                for (Path path : paths.toList()) {
                    Files.setAttribute(path, "unix:uid", owner, LinkOption.NOFOLLOW_LINKS);
                }
            }
        }
    }
}
