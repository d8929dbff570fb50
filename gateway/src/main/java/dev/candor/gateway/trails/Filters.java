package dev.candor.gateway.trails;

import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.gateway.Problem;
import dev.candor.text.Suggestions;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The conditions of a search, which the sink reads. All of them must hold. */
public record Filters(List<Map.Entry<String, String>> conditions) {
    private static final List<String> OF_RUNS =
            List.of("from", "before", "status", "reason", "contract", "caller", "flag", "column", "cursor", "limit");
    private static final List<String> OF_GAPS = List.of("contract", "from");

    /** A run has one of everything else, so two values would match nothing. */
    private static final List<String> REPEATABLE = List.of("flag", "column");

    private static final Pattern CALLER =
            Pattern.compile("local|anonymous|candor|(key|user|tenant):.+", Pattern.DOTALL);

    public static Filters ofRuns(List<Map.Entry<String, String>> conditions) {
        Filters filters = checked(conditions, OF_RUNS);
        if (!filters.values("caller").stream().allMatch(CALLER.asMatchPredicate())) {
            throw Problem.badRequest(
                    "`caller` must be `key:NAME`, `user:SUB`, `tenant:NAME`, `local`, `anonymous` or `candor`.");
        }
        return filters;
    }

    public static Filters ofGaps(List<Map.Entry<String, String>> conditions) {
        return checked(conditions, OF_GAPS);
    }

    /** A mistake must not look like a search that matched everything, or nothing. */
    private static Filters checked(List<Map.Entry<String, String>> conditions, List<String> names) {
        var filters = new Filters(conditions);
        for (Map.Entry<String, String> condition : conditions) {
            String name = condition.getKey();
            if (!names.contains(name)) {
                throw Problem.badRequest("Unknown parameter `" + name + "`." + Suggestions.hint(name, names));
            }
            if (!REPEATABLE.contains(name) && filters.values(name).size() > 1) {
                throw Problem.badRequest("`" + name + "` takes one value. Search once for each.");
            }
        }
        return filters;
    }

    /**
     * For a search that found no run, which after a misspelling would read as "nobody did". A column that has left its
     * contract can still be searched for, so this cannot be asked beforehand.
     */
    void requireKnownColumns(Collection<Contract> contracts) {
        List<String> known = contracts.stream()
                .flatMap(contract -> contract.tables().values().stream())
                .flatMap(Filters::citationsOf)
                .toList();
        for (String column : values("column")) {
            if (known.stream().noneMatch(column::equalsIgnoreCase)) {
                throw Problem.badRequest(
                        "No run matches, and no contract lists `" + column + "`." + Suggestions.hint(column, known));
            }
        }
    }

    /** The sink's path with these conditions as its query. */
    public String on(String path) {
        var uri = new QueryStringEncoder(path);
        conditions.forEach(condition -> uri.addParam(condition.getKey(), condition.getValue()));
        return uri.toString();
    }

    /** An empty value counts as absent, as it does for the sink. */
    List<String> values(String name) {
        return conditions.stream()
                .filter(condition -> condition.getKey().equals(name))
                .map(condition -> condition.getValue().strip())
                .filter(value -> !value.isEmpty())
                .toList();
    }

    Filters and(String name, String value) {
        return new Filters(Stream.concat(conditions.stream(), Stream.of(Map.entry(name, value)))
                .toList());
    }

    private static Stream<String> citationsOf(Table table) {
        return Stream.concat(
                Stream.of(table.name()), table.columns().keySet().stream().map(column -> table.name() + "." + column));
    }
}
