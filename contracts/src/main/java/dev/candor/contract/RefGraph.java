package dev.candor.contract;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The ways from one table to another along a contract's foreign keys. */
public final class RefGraph {
    /** Enough to tell one path from several, and to show a few. */
    private static final int MOST_PATHS = 4;

    /** One join. Going {@code backward}, from the referred table into a bridge, repeats rows. */
    public record Hop(ForeignKey key, boolean backward) {
        public String target() {
            return backward ? key.table() : key.toTable();
        }

        boolean namedBy(ColumnRef column) {
            return key.table().equals(column.table()) && key.columns().contains(column.column());
        }

        @Override
        public String toString() {
            return key.table() + "." + String.join("+", key.columns());
        }
    }

    private final Map<String, List<Hop>> leaving = new HashMap<>();
    private final Map<String, List<Hop>> arriving = new HashMap<>();

    public RefGraph(Contract contract) {
        this(contract.tables().values().stream()
                .flatMap(table -> table.refs().stream())
                .toList());
    }

    public RefGraph(List<ForeignKey> keys) {
        for (ForeignKey key : keys) {
            leaving.computeIfAbsent(key.table(), unused -> new ArrayList<>()).add(new Hop(key, false));
            arriving.computeIfAbsent(key.toTable(), unused -> new ArrayList<>()).add(new Hop(key, true));
        }
    }

    /**
     * Up to four many-to-one paths that use every key in {@code via}. A key named there may also be walked backward,
     * or back into a table that the path has seen. A table reaches itself by the empty path.
     */
    public List<List<Hop>> paths(String from, String to, List<ColumnRef> via) {
        var search = new Search(from, to, via);
        search.extend(from);
        return search.found;
    }

    private final class Search {
        private final String from;
        private final String to;
        private final List<ColumnRef> via;
        private final List<Hop> path = new ArrayList<>();
        private final List<List<Hop>> found = new ArrayList<>();

        Search(String from, String to, List<ColumnRef> via) {
            this.from = from;
            this.to = to;
            this.via = via;
        }

        void extend(String table) {
            if (table.equals(to) && via.stream().allMatch(this::walked)) {
                found.add(List.copyOf(path));
                return;
            }
            if (!goalsInReach(table)) {
                return;
            }
            for (Hop hop : nextHops(table)) {
                if (found.size() < MOST_PATHS) {
                    path.add(hop);
                    extend(hop.target());
                    path.remove(path.size() - 1);
                }
            }
        }

        /** Cuts off dead ends early, without which a dense schema has exponentially many. */
        private boolean goalsInReach(String table) {
            Set<String> reached = new HashSet<>(Set.of(table));
            Set<ColumnRef> pending = new HashSet<>(via);
            pending.removeIf(this::walked);
            Deque<String> frontier = new ArrayDeque<>(reached);
            while (!frontier.isEmpty()) {
                for (Hop hop : nextHops(frontier.remove())) {
                    pending.removeIf(hop::namedBy);
                    if (reached.add(hop.target())) {
                        frontier.add(hop.target());
                    }
                }
            }
            return reached.contains(to) && pending.isEmpty();
        }

        private List<Hop> nextHops(String table) {
            List<Hop> hops = new ArrayList<>();
            for (Hop hop : leaving.getOrDefault(table, List.of())) {
                if (named(hop) || !visited(hop.target())) {
                    hops.add(hop);
                }
            }
            for (Hop hop : arriving.getOrDefault(table, List.of())) {
                if (named(hop) && !visited(hop.target())) {
                    hops.add(hop);
                }
            }
            return hops;
        }

        private boolean named(Hop hop) {
            return via.stream().anyMatch(column -> hop.namedBy(column) && !walked(column));
        }

        private boolean walked(ColumnRef column) {
            return path.stream().anyMatch(hop -> hop.namedBy(column));
        }

        private boolean visited(String table) {
            return table.equals(from)
                    || path.stream().anyMatch(hop -> hop.target().equals(table));
        }
    }
}
