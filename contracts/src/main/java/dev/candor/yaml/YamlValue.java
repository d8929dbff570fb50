package dev.candor.yaml;

import static java.util.Objects.requireNonNullElse;

import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import java.time.LocalDate;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A place in a {@link YamlFile}, which may be empty. Reading it as the wrong kind reports a mistake and gives nothing,
 * so that reading goes on and finds the other mistakes too.
 */
public final class YamlValue {
    private final YamlFile file;
    private final String key;
    private final @Nullable Node node;
    private final int line;

    YamlValue(YamlFile file, String key, @Nullable Node node, int line) {
        this.file = file;
        this.key = key;
        this.node = node == null || node.getTag().equals(Tag.NULL) ? null : node;
        this.line = line;
    }

    public String key() {
        return key;
    }

    public boolean present() {
        return node != null;
    }

    public boolean isMapping() {
        return node instanceof MappingNode;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** Whether this is a scalar without quotes, which may be meant as a number or a boolean. */
    public boolean isPlain() {
        return node instanceof ScalarNode scalar && scalar.isPlain();
    }

    /** Whether a later line of this text reads as {@code otherKey}, as when that key is indented too far. */
    public boolean runsOver(String otherKey) {
        if (!(node instanceof ScalarNode scalar)) {
            return false;
        }
        return file.laterLines(scalar).stream()
                .anyMatch(later -> later.stripLeading().startsWith(otherKey + ":"));
    }

    public void report(String message) {
        file.report(line, message);
    }

    /** Reports that {@code name} is not one of {@code known}, with the nearest of them. */
    public void reportUnknown(String kind, String name, Collection<String> known) {
        report("unknown " + kind + " `" + name + "`." + (file.isFull() ? "" : Suggestions.hint(name, known)));
    }

    public @Nullable String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        if (node != null) {
            report("`" + key
                    + "` must be a single value, not a list or a mapping. Put quotes around it if it is text.");
        }
        return null;
    }

    public String textOr(String fallback) {
        return requireNonNullElse(text(), fallback);
    }

    public String requiredText() {
        String text = text();
        if (node == null || (text != null && text.isBlank())) {
            report("`" + key + "` is missing.");
        }
        return requireNonNullElse(text, "");
    }

    /** The text through {@code parser}, which throws when it is not {@code expected}. */
    public <T> Optional<T> as(String expected, Function<String, T> parser) {
        String text = text();
        try {
            return Optional.ofNullable(text).map(parser);
        } catch (RuntimeException e) {
            report("`" + key + "` must be " + expected + ", not `" + text + "`.");
            return Optional.empty();
        }
    }

    public Optional<Integer> integer(int least, int most) {
        return as("a whole number from " + least + " to " + most, text -> {
            int number = Integer.parseInt(text);
            Objects.checkIndex(number - least, most - least + 1);
            return number;
        });
    }

    public Optional<LocalDate> date() {
        return as("a date such as 2026-01-31", LocalDate::parse);
    }

    public boolean flag(boolean fallback) {
        return as("true or false", YamlValue::parseFlag).orElse(fallback);
    }

    public <E extends Enum<E>> Optional<E> choice(Class<E> type) {
        return Optional.ofNullable(text()).flatMap(text -> choice(text, EnumSet.allOf(type)));
    }

    /** The constant that {@code text}, which was read from this place, names. */
    public <E extends Enum<E>> Optional<E> choice(String text, Collection<E> choices) {
        Optional<E> chosen = choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text))
                .findFirst();
        if (chosen.isEmpty()) {
            reportUnknown(key, text, choices.stream().map(Words::of).toList());
        }
        return chosen;
    }

    /** A list's items. One value alone counts as a list of one. */
    public List<YamlValue> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .map(item -> new YamlValue(file, key, item, lineOf(item)))
                    .toList();
        }
        return node == null ? List.of() : List.of(this);
    }

    public List<String> texts() {
        return items().stream().map(YamlValue::text).filter(Objects::nonNull).toList();
    }

    /** A mapping whose keys are the writer's own names, in order. */
    public Map<String, YamlValue> entries() {
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple tuple : mapping.getValue()) {
                addEntry(entries, tuple);
            }
        } else if (node != null) {
            report("`" + key + "` must be a mapping of keys to values.");
        }
        return entries;
    }

    /** A mapping that may have only these keys. */
    public Fields fields(List<String> known) {
        Map<String, YamlValue> entries = entries();
        for (YamlValue entry : entries.values()) {
            if (known.contains(entry.key)) {
                continue;
            }
            if (!entry.present() && node instanceof MappingNode mapping && mapping.getFlowStyle() == FlowStyle.FLOW) {
                entry.report("unknown key `" + entry.key + "`. Inside { }, text with a comma needs quotes.");
            } else {
                entry.reportUnknown("key", entry.key, known);
            }
        }
        return name -> entries.getOrDefault(name, new YamlValue(file, name, null, line));
    }

    /** The values of a mapping with fixed keys. */
    public interface Fields {
        /** The value under the key, which is empty when the key was left out. */
        YamlValue get(String key);
    }

    private void addEntry(Map<String, YamlValue> entries, NodeTuple tuple) {
        int keyLine = lineOf(tuple.getKeyNode());
        if (!(tuple.getKeyNode() instanceof ScalarNode name)) {
            file.report(keyLine, "a key in `" + key + "` must be a name. Put quotes around text with { or [.");
        } else if (name.getTag().equals(Tag.MERGE)) {
            file.report(keyLine, "`<<` is not supported, because a merge can drop a list unseen. Write the keys out.");
        } else {
            var value = new YamlValue(file, name.getValue(), tuple.getValueNode(), keyLine);
            YamlValue first = entries.putIfAbsent(name.getValue(), value);
            if (first != null) {
                value.report("`" + value.key + "` is given twice; it is also on line " + first.line + ".");
            }
        }
    }

    private static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    private static boolean parseFlag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new IllegalArgumentException(text);
        };
    }
}
