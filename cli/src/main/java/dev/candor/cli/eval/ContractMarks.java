package dev.candor.cli.eval;

import dev.candor.cli.CommandException;
import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.contract.load.ContractLoader;
import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import dev.candor.yaml.YamlFile;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Adds a suite's sensitive columns and uncertified tables to the contracts that were introspected for it. */
final class ContractMarks {
    private final Suite.Data data;
    private final Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Yaml yaml;

    ContractMarks(Suite.Data data) {
        this.data = data;
        var options = new LoaderOptions();
        options.setCodePointLimit(YamlFile.MAX_BYTES);
        this.yaml = new Yaml(options);
    }

    /** Works on the YAML's nodes, which keep every other value just as it was written. */
    String addTo(String contractText) {
        Contract contract = ContractLoader.parse(contractText, "the introspected contract");
        Node root = yaml.compose(new StringReader(contractText));
        for (NodeTuple written : child(root, "tables").getValue()) {
            mark(contract.table(keyOf(written)), (MappingNode) written.getValueNode());
        }
        var text = new StringWriter();
        yaml.serialize(root, text);
        return text.toString();
    }

    /** A misspelt name would leave its column open, so it stops the evaluation. */
    void checkAllWereFound() {
        for (String name : Stream.concat(data.sensitive().stream(), data.uncertified().stream())
                .toList()) {
            if (!known.contains(name)) {
                throw new CommandException(
                        "The suite marks `" + name + "`, which no source has." + Suggestions.hint(name, known));
            }
        }
    }

    private void mark(Table table, MappingNode written) {
        List<String> sensitive = new ArrayList<>();
        boolean whole = lists(data.sensitive(), table.name());
        for (Column column : table.columns().values()) {
            if (lists(data.sensitive(), table.name() + "." + column.name()) || whole || column.sensitive()) {
                sensitive.add(column.name());
            }
        }
        put(written, "sensitive", sensitive);
        if (lists(data.uncertified(), table.name())) {
            put(written, "trust", Words.of(Table.Trust.UNCERTIFIED));
        }
    }

    private boolean lists(List<String> marks, String name) {
        known.add(name);
        return marks.stream().anyMatch(name::equalsIgnoreCase);
    }

    private void put(MappingNode mapping, String key, Object value) {
        remove(mapping, key);
        mapping.getValue().add(new NodeTuple(yaml.represent(key), yaml.represent(value)));
    }

    private static void remove(MappingNode mapping, String key) {
        mapping.getValue().removeIf(entry -> keyOf(entry).equals(key));
    }

    private static MappingNode child(Node parent, String key) {
        return ((MappingNode) parent)
                .getValue().stream()
                        .filter(entry -> keyOf(entry).equals(key))
                        .map(entry -> (MappingNode) entry.getValueNode())
                        .findFirst()
                        .orElseThrow();
    }

    private static String keyOf(NodeTuple entry) {
        return ((ScalarNode) entry.getKeyNode()).getValue();
    }
}
