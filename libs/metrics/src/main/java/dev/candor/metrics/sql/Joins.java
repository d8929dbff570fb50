package dev.candor.metrics.sql;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Contract;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.RefGraph.Hop;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.print.Quoting;
import dev.candor.metrics.definition.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A FROM clause that joins a table when one of its columns is first asked for. No join loses a row. */
final class Joins {
    private final Contract contract;
    private final String prefix;
    private final Map<List<Hop>, String> aliases = new HashMap<>();
    private final StringBuilder sql;

    /** @param prefix begins each alias, to keep a subquery's apart from those around it */
    Joins(Contract contract, String table, String prefix) {
        this.contract = contract;
        this.prefix = prefix;
        sql = new StringBuilder(declare(table, List.of()));
    }

    String column(Route route) {
        return column(alias(route.hops()), route.column().column());
    }

    /** The primary key of the table that the joins start from. */
    List<String> primaryKey(String table) {
        return contract.table(table).primaryKey().stream()
                .map(name -> column(alias(List.of()), name))
                .toList();
    }

    String sql() {
        return sql.toString();
    }

    private String alias(List<Hop> path) {
        if (!aliases.containsKey(path)) {
            join(path);
        }
        return requireNonNull(aliases.get(path));
    }

    private void join(List<Hop> path) {
        Hop hop = path.get(path.size() - 1);
        String near = alias(path.subList(0, path.size() - 1));
        sql.append(" LEFT JOIN ").append(declare(hop.target(), path));
        String referring = hop.backward() ? alias(path) : near;
        String referred = hop.backward() ? near : alias(path);
        ForeignKey key = hop.key();
        for (int i = 0; i < key.columns().size(); i++) {
            sql.append(i == 0 ? " ON " : " AND ")
                    .append(column(referring, key.columns().get(i)));
            sql.append(" = ").append(column(referred, key.toColumns().get(i)));
        }
    }

    private String declare(String name, List<Hop> path) {
        Table table = contract.table(name);
        String alias = prefix + (aliases.size() + 1);
        aliases.put(path, alias);
        return Quoting.table(table, contract) + " AS " + alias;
    }

    private static String column(String alias, String name) {
        return alias + "." + SqlNames.quoted(name);
    }
}
