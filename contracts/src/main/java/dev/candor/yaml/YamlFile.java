package dev.candor.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A YAML file that collects every mistake found while it is read. Scalars stay as they were typed, so {@code NO},
 * {@code 007} and {@code 1.10} are never taken for a boolean or a number.
 */
public final class YamlFile {
    public static final int MAX_BYTES = 16 * 1024 * 1024;
    private static final String TOO_LARGE = "is larger than the limit of 16 MB.";
    /** As the parser counts lines. */
    private static final Pattern LINE_END = Pattern.compile("\\r\\n|[\\n\\r\\x{85}\\x{2028}\\x{2029}]");

    private static final int MAX_ALIASES = 200;
    private static final int MOST_ERRORS = 100;
    private static final int LONGEST_MESSAGE = 1000;

    private final String name;
    private final Set<FileError> errors = new LinkedHashSet<>();
    private List<String> lines = List.of();
    private @Nullable Node root;

    private YamlFile(String name) {
        this.name = name;
    }

    public static YamlFile read(Path path) {
        var file = new YamlFile(path.toString());
        try (InputStream in = Files.newInputStream(path)) {
            file.decode(in.readNBytes(MAX_BYTES + 1));
        } catch (NoSuchFileException e) {
            file.report(0, "there is no such file or folder.");
        } catch (CharacterCodingException e) {
            file.report(0, "is not UTF-8 text. Save it as UTF-8.");
        } catch (IOException e) {
            file.report(0, "cannot be read: " + e);
        }
        return file;
    }

    public static YamlFile parse(String text, String name) {
        var file = new YamlFile(name);
        file.compose(text);
        return file;
    }

    /** The document; empty when it could not be parsed, which {@link #errors} then explains. */
    public Optional<YamlValue> root() {
        return Optional.ofNullable(root).map(node -> new YamlValue(this, "the file", node, 1));
    }

    public List<FileError> errors() {
        return errors.stream()
                .sorted(Comparator.comparingInt(error -> error.line() == 0 ? Integer.MAX_VALUE : error.line()))
                .toList();
    }

    void report(int line, String message) {
        if (isFull()) {
            errors.add(new FileError(name, 0, "has more mistakes than the " + MOST_ERRORS + " that are listed."));
            return;
        }
        String shown = SyntaxAdvice.UNSEEN
                .matcher(StringUtils.abbreviateMiddle(message, "…", LONGEST_MESSAGE))
                .replaceAll(unseen -> "<" + codeOf(unseen.group().codePointAt(0)) + ">");
        errors.add(new FileError(name, line, shown));
    }

    /** Whether further mistakes go unlisted. */
    boolean isFull() {
        return errors.size() >= MOST_ERRORS;
    }

    /** The lines that a value runs over, after its first. */
    List<String> laterLines(Node node) {
        Mark end = node.getEndMark();
        int last = Math.min(lines.size(), end.getLine() + (end.getColumn() == 0 ? 0 : 1));
        return lines.subList(Math.min(node.getStartMark().getLine() + 1, last), last);
    }

    private void decode(byte[] content) throws IOException {
        if (content.length > MAX_BYTES) {
            report(0, TOO_LARGE);
            return;
        }
        var text = new StringWriter();
        new UnicodeReader(new ByteArrayInputStream(content)).transferTo(text);
        compose(text.toString());
    }

    private void compose(String text) {
        lines = LINE_END.splitAsStream(text).toList();
        if (text.length() > MAX_BYTES) {
            report(0, TOO_LARGE);
        }
        for (int line = 1; line <= lines.size() && errors.isEmpty(); line++) {
            checkLine(line, lines.get(line - 1));
        }
        try {
            if (errors.isEmpty()) {
                composeOnlyDocument(text);
            }
        } catch (CheckedParser.Unfit e) {
            report(e.line, String.valueOf(e.getMessage()));
        } catch (MarkedYAMLException e) {
            errors.add(SyntaxAdvice.explain(name, lines, e));
        } catch (YAMLException e) {
            report(0, "is not valid YAML: " + e.getMessage());
        }
    }

    private void checkLine(int number, String line) {
        line.codePoints()
                .filter(character -> !StreamReader.isPrintable(character))
                .findFirst()
                .ifPresent(control -> report(
                        number, "has the control character " + codeOf(control) + ". Save it as plain UTF-8 text."));
    }

    /** An empty document, as after a closing {@code ---}, loses nothing by being passed over. */
    private void composeOnlyDocument(String text) {
        var options = new LoaderOptions();
        options.setCodePointLimit(MAX_BYTES);
        options.setMaxAliasesForCollections(MAX_ALIASES);
        var composer = new Composer(new CheckedParser(text, options), new Resolver(), options);
        Node first = null;
        while (composer.checkNode()) {
            Node document = composer.getNode();
            if (document.getTag().equals(Tag.NULL)) {
                continue;
            }
            if (first != null) {
                report(document.getStartMark().getLine() + 1, "begins a second document. Remove the `---` before it.");
                return;
            }
            first = document;
        }
        root = first;
        if (root == null) {
            report(0, "is empty.");
        }
    }

    private static String codeOf(int character) {
        return "U+%04X".formatted(character);
    }
}
