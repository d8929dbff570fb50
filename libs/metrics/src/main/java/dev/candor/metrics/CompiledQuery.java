package dev.candor.metrics;

import dev.candor.guard.Ruling;
import dev.candor.message.Profile;
import dev.candor.message.Sql;
import dev.candor.metrics.answer.Coverage;
import dev.candor.metrics.answer.Notes;
import dev.candor.metrics.answer.Result;
import dev.candor.metrics.answer.Sentence;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.sql.QuerySql;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A metric query as SQL, and the way back from that SQL's rows to an answer. */
public final class CompiledQuery {
    private final Plan plan;
    private final Sql sql;

    CompiledQuery(Plan plan) {
        this.plan = plan;
        sql = new QuerySql(plan).write();
    }

    /** Has {@code $n} placeholders, and has yet to pass the guard. Its rows are fit only for {@link #present}. */
    public Sql sql() {
        return sql;
    }

    /** Text or numbers that the filters name, after synonyms. The answerer confirms that the columns hold them. */
    public List<Ruling.ValueFilter> valueFilters() {
        return plan.request().rowFilters().stream()
                .filter(filter -> filter.comparison().takesList())
                .filter(filter -> filter.values().get(0) instanceof String
                        || filter.values().get(0) instanceof Number)
                .map(filter -> new Ruling.ValueFilter(filter.dimension().column(), filter.values()))
                .toList();
    }

    /**
     * Words the database's rows.
     *
     * @param rows with cells that are longs, decimals, booleans, strings (ISO for dates) or null
     * @param truncated whether the database had more rows
     * @param dataRanges from the profile; may be empty or out of date
     */
    public MetricAnswer present(
            List<List<@Nullable Object>> rows, boolean truncated, List<Profile.DateRange> dataRanges) {
        var coverage = new Coverage(plan, rows, dataRanges);
        var result = new Result(plan, rows, truncated, coverage);
        var notes = new Notes(plan);
        List<String> warnings = Stream.of(coverage.warnings(), notes.warnings(result))
                .flatMap(List::stream)
                .distinct()
                .toList();
        String sentence = new Sentence(plan, result, coverage).write();
        return new MetricAnswer(sentence, result.columns(), result.rows(), notes.assumptions(), warnings);
    }
}
