package dev.candor.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * A YAML file that collects every mistake found while it is read. Scalars stay as they were typed, so {@code NO},
 * {@code 007} and {@code 1.10} are never taken for a boolean or a number.
 */
public final class YamlFile {
    public static final int MAX_BYTES = 16 * 1024 * 1024;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ALIASES = 200;

    private final String name;
    private final Set<FileError> errors = new LinkedHashSet<>();
    private @Nullable Node root;

    private YamlFile(String name) {
        this.name = name;
    }

    public static YamlFile read(Path path) {
        var file = new YamlFile(path.toString());
        try (InputStream in = Files.newInputStream(path)) {
            file.compose(in.readNBytes(MAX_BYTES + 1));
        } catch (NoSuchFileException e) {
            file.report(0, "there is no such file or folder.");
        } catch (IOException e) {
            file.report(0, "cannot be read: " + e);
        }
        return file;
    }

    public static YamlFile parse(String text, String name) {
        var file = new YamlFile(name);
        file.compose(text.getBytes(UTF_8));
        return file;
    }

    /** The document; empty when it could not be parsed, which {@link #errors} then explains. */
    public Optional<YamlValue> root() {
        return Optional.ofNullable(root).map(node -> new YamlValue(this, "the file", node, 1));
    }

    public List<FileError> errors() {
        return errors.stream().sorted(Comparator.comparingInt(FileError::line)).toList();
    }

    void report(int line, String message) {
        errors.add(new FileError(name, line, message));
    }

    private void compose(byte[] content) {
        if (content.length > MAX_BYTES) {
            report(0, "is larger than the limit of 16 MB.");
            return;
        }
        var options = new LoaderOptions();
        options.setCodePointLimit(MAX_BYTES);
        options.setNestingDepthLimit(MAX_DEPTH);
        options.setMaxAliasesForCollections(MAX_ALIASES);
        try {
            root = new Yaml(options).compose(new UnicodeReader(new ByteArrayInputStream(content)));
            if (root == null) {
                report(0, "is empty.");
            }
        } catch (MarkedYAMLException e) {
            Mark mark = e.getProblemMark();
            String context = e.getContext() == null ? "" : e.getContext() + ", ";
            String hint =
                    context.contains("flow") ? " Inside [ ] or { }, text with any of , ? : [ ] { } needs quotes." : "";
            report(
                    mark == null ? 0 : mark.getLine() + 1,
                    "is not valid YAML: " + context + e.getProblem() + "." + hint);
        } catch (YAMLException e) {
            boolean undecodable = e.getCause() instanceof CharacterCodingException;
            report(0, undecodable ? "is not UTF-8 text. Save it as UTF-8." : "is not valid YAML: " + e.getMessage());
        }
    }
}
