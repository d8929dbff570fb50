package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.text.Phrases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which tables one role can join directly, in either direction. Many warehouses declare no foreign keys, so a table
 * without any is also taken to join the few others that have a key column of the same name.
 */
final class JoinGraph {
    private static final Pattern KEY_NAME = Pattern.compile(".+(id|key|code)");
    /** A column that more tables share, such as a tenant's id, says nothing about which belong together. */
    private static final int MOST_SHARERS = 12;

    private final Map<String, Set<String>> neighbours = new HashMap<>();

    JoinGraph(Access access) {
        Map<String, List<String>> tablesByKeyName = new LinkedHashMap<>();
        for (Table table : access.contract().tables().values()) {
            usableKeys(access, table).forEach(key -> join(key.table(), key.toTable()));
            for (String column : table.columns().keySet()) {
                String name = Phrases.key(column);
                if (KEY_NAME.matcher(name).matches() && access.mayRead(new ColumnRef(table.name(), column))) {
                    tablesByKeyName
                            .computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(table.name());
                }
            }
        }
        Set<String> keyed = Set.copyOf(neighbours.keySet());
        for (List<String> sharers : tablesByKeyName.values()) {
            if (sharers.size() <= MOST_SHARERS) {
                sharers.stream()
                        .filter(table -> !keyed.contains(table))
                        .forEach(table -> sharers.forEach(other -> join(table, other)));
            }
        }
    }

    /** The table's foreign keys that the role can join on. */
    static List<ForeignKey> usableKeys(Access access, Table table) {
        return table.refs().stream()
                .filter(key -> readable(access, key.table(), key.columns())
                        && readable(access, key.toTable(), key.toColumns()))
                .toList();
    }

    static boolean readable(Access access, String table, List<String> columns) {
        return columns.stream().allMatch(column -> access.mayRead(new ColumnRef(table, column)));
    }

    Set<String> neighboursOf(String table) {
        return neighbours.getOrDefault(table, Set.of());
    }

    /** The tables between {@code from} and each of the {@code goals} that is at most three joins away, by a shortest way. */
    Set<String> between(String from, Collection<String> goals) {
        Set<String> between = new LinkedHashSet<>();
        goals.forEach(goal -> between.addAll(between(from, goal)));
        return between;
    }

    private List<String> between(String from, String to) {
        Set<String> nextToGoal = neighboursOf(to);
        if (nextToGoal.contains(from)) {
            return List.of();
        }
        for (String first : neighboursOf(from)) {
            if (nextToGoal.contains(first)) {
                return List.of(first);
            }
        }
        for (String first : neighboursOf(from)) {
            for (String second : nextToGoal) {
                if (neighboursOf(first).contains(second)) {
                    return List.of(first, second);
                }
            }
        }
        return List.of();
    }

    private void join(String one, String other) {
        if (!one.equals(other)) {
            neighbours.computeIfAbsent(one, unused -> new LinkedHashSet<>()).add(other);
            neighbours.computeIfAbsent(other, unused -> new LinkedHashSet<>()).add(one);
        }
    }
}
