package dev.candor.answerer;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.contract.ColumnRef;
import dev.candor.guard.Ruling;
import dev.candor.guard.meaning.Numbers;
import dev.candor.guard.meaning.TextOrders;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.warehouse.QueryOutcome;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Doubts a draft that ranks numbers in the order of text. Two drafts would agree on that mistake. */
final class RankedNumbers {
    private static final int SAMPLED_ROWS = 1000;
    private static final int MOST_BYTES = 256 * 1024;
    private static final String SAMPLE = """
            SELECT DISTINCT v FROM (
              SELECT SUBSTR(CAST(%1$s AS TEXT), 1, 40) AS v FROM %2$s WHERE %1$s IS NOT NULL LIMIT %3$s) AS s""";

    private static final Pattern DECORATION = Pattern.compile("[\\p{Sc}%]|,(?=\\d{3})");
    private static final Pattern PADDED = Pattern.compile("0\\d+");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final int VALUES_FOR_EACH_CODE = 5;

    private final OwnQueries queries;
    private final Function<ColumnRef, List<String>> profiled;
    private final Map<ColumnRef, List<String>> sampled = new HashMap<>();

    /** {@code profiled} gives the values of a column that the caller is known to see. */
    RankedNumbers(OwnQueries queries, Function<ColumnRef, List<String>> profiled) {
        this.queries = queries;
        this.profiled = profiled;
    }

    ValueCheck.Outcome check(Ruling.Approved query) {
        List<Violation> violations = new ArrayList<>();
        for (TextOrders.Ranked ranked : query.rankedText()) {
            ColumnRef column = ranked.column();
            if (known(column).isEmpty()) {
                String sql = SAMPLE.formatted(queries.name(column), queries.from(column), SAMPLED_ROWS);
                QueryOutcome outcome = queries.run(Sql.of(sql), SAMPLED_ROWS, MOST_BYTES);
                if (!(outcome instanceof QueryOutcome.Rows sample)) {
                    return new ValueCheck.Unchecked(column, outcome);
                }
                sampled.put(
                        column,
                        sample.rows().stream()
                                .map(row -> String.valueOf(row.get(0)))
                                .toList());
            }
            List<String> values = known(column).stream()
                    .filter(value -> hasDigits(value) || !ranked.excluded().contains(value))
                    .toList();
            if (misranks(values)) {
                violations.add(violation(column));
            }
        }
        return violations.isEmpty() ? new ValueCheck.Confirmed() : new ValueCheck.Refuted(violations);
    }

    private List<String> known(ColumnRef column) {
        List<String> allowed = queries.access().contract().column(column).allowed();
        return allowed.isEmpty() ? sampled.getOrDefault(column, profiled.apply(column)) : allowed;
    }

    /** Whether these distinct values are quantities, which the order of text would rank wrongly. */
    private static boolean misranks(List<String> values) {
        List<BigDecimal> inTextOrder = values.stream()
                .sorted()
                .map(RankedNumbers::quantity)
                .filter(Objects::nonNull)
                .toList();
        long placeholders = values.stream().filter(value -> !hasDigits(value)).count();
        long codes = values.size() - placeholders - inTextOrder.size();
        boolean quantities = 2 * inTextOrder.size() >= values.size() && VALUES_FOR_EACH_CODE * codes <= values.size();
        return quantities
                && (placeholders > 0
                        || !inTextOrder.equals(inTextOrder.stream().sorted().toList()));
    }

    private static @Nullable BigDecimal quantity(String value) {
        return PADDED.matcher(value).matches()
                ? null
                : Numbers.parse(DECORATION.matcher(value).replaceAll(""));
    }

    private static boolean hasDigits(String value) {
        return DIGIT.matcher(value).find();
    }

    private static Violation violation(ColumnRef column) {
        String message = column + " holds numbers as text, and in the order of text '9' and 'n/a' come after '10'."
                + " CAST it to a number, without any separators or signs of its unit, and leave out its other values."
                + " If the order of text is meant, append || '' to the column.";
        return new Violation(ViolationCode.TYPE_MISMATCH, message, List.of(), List.of(), column.toString(), null);
    }
}
