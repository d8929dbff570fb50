package dev.candor.contract;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What Candor may know about one database. Every name inside a loaded contract refers to something in it, spelled as
 * it was declared, and maps keep the file's order.
 *
 * @param version the declared {@code contract_version}, a plus sign and a hash of the content
 * @param schema where a table with no schema in its name lives
 * @param role the database role that queries run under
 * @param drafts how many independent drafts must agree on a generated answer
 */
public record Contract(
        String name,
        String version,
        @Nullable String description,
        Dialect dialect,
        @Nullable String database,
        @Nullable String schema,
        @Nullable String role,
        ZoneId timezone,
        @Nullable String currencyUnit,
        Limits limits,
        Calendar calendar,
        int drafts,
        String targetSystem,
        Map<String, Table> tables,
        Map<String, Dimension> dimensions,
        Map<String, Metric> metrics,
        List<VerifiedQuery> verifiedQueries,
        List<GlossaryTerm> glossary,
        List<Role> roles) {

    public record Limits(Duration statementTimeout, int maxRows) {
        public static final Limits DEFAULT = new Limits(Duration.ofSeconds(10), 1000);
    }

    public record Calendar(Month fiscalYearStart, DayOfWeek weekStart) {
        public static final Calendar DEFAULT = new Calendar(Month.JANUARY, DayOfWeek.MONDAY);
    }

    public record GlossaryTerm(
            String term,
            String meaning,
            @Nullable String source,
            @Nullable LocalDate asOf) {}

    /** The table with exactly this name, which the caller took from this contract. */
    public Table table(String name) {
        return requireNonNull(tables.get(name), name);
    }

    public Column column(ColumnRef ref) {
        return table(ref.table()).column(ref.column());
    }
}
