package dev.candor.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.testing.Shared;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A block of shell commands on a page of the manual.
 *
 * @param line where its first command is
 * @param excused whether a {@code <!-- Not run by a test: REASON -->} comment stands before it
 */
record Block(String page, int line, String commands, boolean excused) {
    private static final Pattern FENCED = Pattern.compile(
            "(?ms)(^<!-- Not run by a test: [^\\n]+ -->\\n+)?^```(?:sh|bash|shell|console)\\n(.*?)^```");
    private static final Pattern EXPECTED_EXIT = Pattern.compile("(?m)^(\\S.*?) +# exit (\\d)\\b.*$");

    static List<Block> all() {
        Path root = Shared.projectRoot();
        try (Stream<Path> docs = Files.list(root.resolve("docs"))) {
            List<Path> pages = new ArrayList<>(List.of(root.resolve("README.md"), root.resolve("examples/README.md")));
            docs.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            List<Block> blocks = new ArrayList<>();
            for (Path page : pages) {
                blocks.addAll(on(root.relativize(page).toString(), Files.readString(page)));
            }
            return blocks;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The one runnable block of this page that has these words. */
    static Block find(String page, String words) {
        List<Block> found = all().stream()
                .filter(block -> block.page.equals(page) && block.commands.contains(words) && block.runnable())
                .toList();
        assertThat(found).as("blocks in %s with %s", page, words).hasSize(1);
        return found.get(0);
    }

    /** A build cannot be run by a test that is part of one. */
    boolean runnable() {
        return !excused && !commands.contains("./mvnw");
    }

    /** The commands, where one that ends in a comment such as {@code # exit 3} succeeds only with that status. */
    String script() {
        return EXPECTED_EXIT.matcher(commands).replaceAll("status=0; $1 || status=\\$?; test \\$status = $2");
    }

    private static List<Block> on(String page, String text) {
        return FENCED.matcher(text)
                .results()
                .map(found -> {
                    int line = (int) text.substring(0, found.start(2)).lines().count() + 1;
                    return new Block(page, line, found.group(2), found.group(1) != null);
                })
                .toList();
    }

    @Override
    public String toString() {
        return page + ":" + line;
    }
}
