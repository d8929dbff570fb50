package dev.candor.cli.eval;

import dev.candor.cli.CommandException;
import dev.candor.message.Refusal;
import dev.candor.yaml.FileError;
import dev.candor.yaml.YamlFile;
import dev.candor.yaml.YamlValue;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a suite's YAML, and reports every mistake in it at its line. */
final class SuiteReader {
    static final List<String> KEYS = List.of(
            "name",
            "contract",
            "as_of",
            "contracts",
            "sources",
            "sensitive",
            "uncertified",
            "decimals",
            "thresholds",
            "cases");
    static final List<String> CASE_KEYS = List.of("question", "contract", "as_of", "sql", "rows", "ordered", "refuse");
    private static final Set<String> ANY_REASON = Set.of("any", "true", "yes");
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");
    private static final int MOST_DECIMALS = 12;

    private final Path path;
    private final YamlValue.Fields suite;

    private SuiteReader(Path path, YamlValue root) {
        this.path = path;
        this.suite = root.fields(KEYS);
    }

    static Suite read(Path path) {
        YamlFile file = YamlFile.read(path);
        Optional<Suite> suite = file.root().map(root -> new SuiteReader(path, root).suite());
        if (!file.errors().isEmpty()) {
            throw new CommandException(
                    file.errors().stream().map(FileError::toString).collect(Collectors.joining("\n")));
        }
        return suite.orElseThrow();
    }

    static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
    }

    private Suite suite() {
        List<Case> cases =
                suite.get("cases").items().stream().map(this::oneCase).toList();
        if (cases.isEmpty()) {
            suite.get("cases").report("`cases` must list at least one question.");
        }
        Integer decimals = suite.get("decimals").integer(0, MOST_DECIMALS).orElse(null);
        return new Suite(suite.get("name").textOr(stem(path)), data(), decimals, thresholds(), cases);
    }

    private Suite.Data data() {
        Map<String, String> sources = new LinkedHashMap<>();
        suite.get("sources")
                .entries()
                .forEach((name, source) ->
                        source.as("a URL or a file", this::located).ifPresent(url -> sources.put(name, url)));
        Path contracts = suite.get("contracts")
                .as("a file or a folder", path::resolveSibling)
                .orElse(null);
        for (YamlValue marks : List.of(suite.get("sensitive"), suite.get("uncertified"))) {
            if (contracts != null && marks.present()) {
                marks.report("`" + marks.key() + "` is for an introspected source. With `contracts`, say it there.");
            }
        }
        return new Suite.Data(
                suite.get("contract").text(),
                contracts,
                sources,
                suite.get("sensitive").texts(),
                suite.get("uncertified").texts());
    }

    /** A file's path starts from the suite's folder. */
    private String located(String source) {
        return source.startsWith("jdbc:") || source.contains("://")
                ? source
                : path.resolveSibling(source).toString();
    }

    private Map<Measure, Double> thresholds() {
        // Otherwise an outage, in which nothing is answered wrongly, would pass.
        Map<Measure, Double> thresholds = new EnumMap<>(Map.of(Measure.FAILED, 0.0));
        suite.get("thresholds").entries().forEach((name, value) -> {
            value.requiredText();
            value.choice(name, List.of(Measure.values()))
                    .ifPresent(measure -> value.as(measure.unit.example, measure.unit::parse)
                            .ifPresent(limit -> thresholds.put(measure, limit)));
        });
        return thresholds;
    }

    private Case oneCase(YamlValue item) {
        YamlValue.Fields fields = item.fields(CASE_KEYS);
        if (Stream.of("sql", "rows", "refuse")
                        .filter(key -> fields.get(key).present())
                        .count()
                != 1) {
            item.report("a case needs exactly one of `sql`, `rows` and `refuse`.");
        }
        return new Case(
                fields.get("question").requiredText(),
                ownOrInherited(fields, "contract").text(),
                ownOrInherited(fields, "as_of").date().orElse(null),
                expected(fields));
    }

    private YamlValue ownOrInherited(YamlValue.Fields fields, String key) {
        return fields.get(key).present() ? fields.get(key) : suite.get(key);
    }

    private static Case.Expected expected(YamlValue.Fields fields) {
        boolean ordered = fields.get("ordered").flag(false);
        if (fields.get("sql").present()) {
            return new Case.Query(fields.get("sql").requiredText(), ordered);
        }
        if (fields.get("rows").present()) {
            return new Case.Rows(rows(fields.get("rows")), ordered);
        }
        YamlValue refuse = fields.get("refuse");
        return new Case.Refused(refuse.texts().stream()
                .filter(reason -> !ANY_REASON.contains(reason))
                .flatMap(reason -> refuse.choice(reason, List.of(Refusal.Reason.values())).stream())
                .toList());
    }

    private static List<List<@Nullable Object>> rows(YamlValue listed) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (YamlValue item : listed.items()) {
            List<@Nullable Object> row = new ArrayList<>();
            (item.isList() ? item.items() : List.of(item)).forEach(cell -> row.add(cell(cell)));
            rows.add(row);
            if (row.isEmpty() || row.size() != rows.get(0).size()) {
                item.report("every row must have the same number of values, and at least one.");
            }
        }
        return rows;
    }

    private static @Nullable Object cell(YamlValue cell) {
        String text = cell.text();
        if (text == null || !cell.isPlain()) {
            return text;
        }
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
    }
}
