package dev.candor.contract.load;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.yaml.YamlValue;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads a contract's top level. */
final class ContractReader {
    static final List<String> KEYS = List.of(
            "name",
            "contract_version",
            "description",
            "dialect",
            "database",
            "schema",
            "role",
            "timezone",
            "currency_unit",
            "limits",
            "calendar",
            "drafts",
            "target_system",
            "tables",
            "dimensions",
            "metrics",
            "verified_queries",
            "glossary",
            "roles");
    static final List<String> LIMIT_KEYS = List.of("statement_timeout_ms", "max_rows", "writes");
    static final List<String> CALENDAR_KEYS = List.of("fiscal_year_start", "week_start");
    static final List<String> TERM_KEYS = List.of("term", "meaning", "source", "as_of");
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,99}");
    private static final int LONGEST_TIMEOUT_MS = 600_000;
    private static final int MOST_ROWS = 100_000;

    private ContractReader() {}

    /** The result means nothing if the file has errors afterwards. */
    static Contract read(YamlValue root) {
        YamlValue.Fields fields = root.fields(KEYS);
        String name = name(fields.get("name"));
        Dialect dialect = dialect(fields.get("dialect"));
        Map<String, Table> tables = new TableReader(fields.get("tables"), dialect).read();
        var names = Names.of(tables);
        Map<String, Dimension> dimensions = MetricReader.dimensions(fields.get("dimensions"), names);
        Map<String, Metric> metrics = MetricReader.metrics(fields.get("metrics"), names, dimensions.keySet());
        return new Contract(
                name,
                fields.get("contract_version").requiredText() + "+" + ContentHash.of(root),
                fields.get("description").text(),
                dialect,
                fields.get("database").text(),
                fields.get("schema").text(),
                fields.get("role").text(),
                timezone(fields.get("timezone")),
                fields.get("currency_unit").text(),
                limits(fields.get("limits")),
                calendar(fields.get("calendar")),
                fields.get("drafts").integer(1, 2).orElse(2),
                fields.get("target_system").textOr(name),
                tables,
                dimensions,
                metrics,
                fields.get("verified_queries").items().stream()
                        .map(VerifiedQueryReader::read)
                        .toList(),
                fields.get("glossary").items().stream()
                        .map(ContractReader::term)
                        .toList(),
                RoleReader.read(fields.get("roles"), names));
    }

    private static String name(YamlValue value) {
        String name = value.requiredText();
        if (!name.isBlank() && !NAME.matcher(name).matches()) {
            value.report("`name` goes into variable names, so it may hold only letters, digits, _ and -.");
        }
        return name;
    }

    private static Dialect dialect(YamlValue value) {
        String engine = value.requiredText().replaceFirst("-\\d[\\d.]*$", "");
        if (engine.isBlank()) {
            return Dialect.POSTGRESQL;
        }
        return value.choice(engine, EnumSet.allOf(Dialect.class)).orElse(Dialect.POSTGRESQL);
    }

    /** Only named zones: PostgreSQL reads an offset such as +03:00 with the opposite sign. */
    private static ZoneId timezone(YamlValue value) {
        String name = value.textOr("UTC");
        if (name.equals("UTC") || ZoneId.getAvailableZoneIds().contains(name)) {
            return ZoneId.of(name);
        }
        value.reportUnknown("time zone", name, new TreeSet<>(ZoneId.getAvailableZoneIds()));
        return ZoneOffset.UTC;
    }

    private static Contract.Limits limits(YamlValue value) {
        YamlValue.Fields fields = value.fields(LIMIT_KEYS);
        if (!fields.get("writes").textOr("forbidden").equals("forbidden")) {
            fields.get("writes").report("`writes` can only be `forbidden`: Candor never writes.");
        }
        return new Contract.Limits(
                fields.get("statement_timeout_ms")
                        .integer(1, LONGEST_TIMEOUT_MS)
                        .map(Duration::ofMillis)
                        .orElse(Contract.Limits.DEFAULT.statementTimeout()),
                fields.get("max_rows").integer(1, MOST_ROWS).orElse(Contract.Limits.DEFAULT.maxRows()));
    }

    private static Contract.Calendar calendar(YamlValue value) {
        YamlValue.Fields fields = value.fields(CALENDAR_KEYS);
        return new Contract.Calendar(
                fields.get("fiscal_year_start")
                        .integer(1, 12)
                        .map(Month::of)
                        .orElse(Contract.Calendar.DEFAULT.fiscalYearStart()),
                fields.get("week_start").choice(DayOfWeek.class).orElse(Contract.Calendar.DEFAULT.weekStart()));
    }

    private static Contract.GlossaryTerm term(YamlValue value) {
        YamlValue.Fields fields = value.fields(TERM_KEYS);
        return new Contract.GlossaryTerm(
                fields.get("term").requiredText(),
                fields.get("meaning").requiredText(),
                fields.get("source").text(),
                fields.get("as_of").date().orElse(null));
    }
}
