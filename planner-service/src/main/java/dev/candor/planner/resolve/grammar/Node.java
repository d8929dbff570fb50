package dev.candor.planner.resolve.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tokens from {@code start} to {@code end}, as one rule, slot or mark read them. A mark's name starts with @. */
public record Node(String rule, int start, int end, List<Node> children) {
    public boolean is(String name) {
        return rule.equals(name);
    }

    /** The outermost nodes under this one that any of the rules made, in the order of the text. */
    public List<Node> all(String... rules) {
        List<Node> found = new ArrayList<>();
        collect(List.of(rules), found);
        return found;
    }

    public Optional<Node> first(String... rules) {
        return all(rules).stream().findFirst();
    }

    public boolean has(String... rules) {
        return !all(rules).isEmpty();
    }

    /** The first mark under this node, without its @. */
    public Optional<String> mark() {
        if (rule.startsWith("@")) {
            return Optional.of(rule.substring(1));
        }
        return children.stream().flatMap(child -> child.mark().stream()).findFirst();
    }

    public boolean covers(Node other) {
        return start <= other.start && other.end <= end;
    }

    private void collect(List<String> rules, List<Node> found) {
        for (Node child : children) {
            if (rules.contains(child.rule)) {
                found.add(child);
            } else {
                child.collect(rules, found);
            }
        }
    }
}
