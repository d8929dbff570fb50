package dev.candor.contract.load;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Role;
import dev.candor.text.Suggestions;
import dev.candor.yaml.YamlValue;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads {@code roles}. */
final class RoleReader {
    static final List<String> KEYS = List.of("when", "hide", "reveal", "row_filters", "free_sql");

    private RoleReader() {}

    static List<Role> read(YamlValue value, Names names) {
        if (!value.present()) {
            return List.of(Role.DEFAULT);
        }
        return value.entries().values().stream()
                .map(entry -> role(entry, names))
                .toList();
    }

    private static Role role(YamlValue entry, Names names) {
        YamlValue.Fields fields = entry.fields(KEYS);
        Set<String> hiddenTables = new HashSet<>();
        Set<ColumnRef> hiddenColumns = new HashSet<>();
        for (YamlValue item : fields.get("hide").items()) {
            String name = item.requiredText();
            if (names.isTable(name) || !name.contains(".")) {
                names.table(item).ifPresent(hiddenTables::add);
            } else {
                names.column(item, null).ifPresent(hiddenColumns::add);
            }
        }
        Map<String, String> rowFilters = new LinkedHashMap<>();
        Map<String, List<ColumnRef>> filterPaths = new LinkedHashMap<>();
        fields.get("row_filters")
                .entries()
                .forEach((name, filter) -> names.table(name, filter).ifPresent(table -> {
                    if (filter.isMapping()) {
                        filterPaths.put(table, path(filter, names, table));
                    } else {
                        rowFilters.put(table, filter.requiredText());
                    }
                }));
        return new Role(
                entry.key(),
                when(entry, fields.get("when")),
                Set.copyOf(hiddenTables),
                Set.copyOf(hiddenColumns),
                Set.copyOf(names.columns(fields.get("reveal"), null)),
                Collections.unmodifiableMap(rowFilters),
                Collections.unmodifiableMap(filterPaths),
                fields.get("free_sql").flag(true));
    }

    private static List<ColumnRef> path(YamlValue filter, Names names, String table) {
        YamlValue via = filter.fields(List.of("via")).get("via");
        if (via.items().isEmpty()) {
            filter.report("a row filter is a condition, or {via: [COLUMN, ...]}.");
        }
        return names.columns(via, table);
    }

    private static Map<String, List<String>> when(YamlValue role, YamlValue value) {
        Map<String, List<String>> claims = new LinkedHashMap<>();
        value.entries().forEach((claim, values) -> {
            if (values.texts().isEmpty()) {
                values.report("claim `" + claim + "` needs a value to match.");
            }
            claims.put(claim, values.texts());
        });
        boolean isDefault = role.key().equals(Role.DEFAULT_NAME);
        if (isDefault && !claims.isEmpty()) {
            value.report("`default` is for callers whom no other role matches, so it takes no `when`.");
        } else if (!isDefault && claims.isEmpty()) {
            role.report("role `" + role.key() + "` needs `when`, the claims of the callers that it is for."
                    + Suggestions.hint(role.key(), List.of(Role.DEFAULT_NAME)));
        }
        return Collections.unmodifiableMap(claims);
    }
}
