package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.dbt.Entities.Reach;
import dev.candor.cli.dbt.SemanticModel.Attribute;
import dev.candor.cli.dbt.SemanticModel.Entity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the Jinja in one metric's filters into columns, and notes the joins that they take. */
final class FilterImport {
    static final String METRIC_TIME = "metric_time";

    private static final Pattern TEMPLATE = Pattern.compile("\\{\\{(.*?)}}", Pattern.DOTALL);
    /** Over a call with its spaces taken out and its quotes made single. */
    private static final Pattern CALL = Pattern.compile("(?<kind>Dimension|TimeDimension|Entity)\\('(?<name>\\w+)'"
            + "(?:,(?:time_granularity_name=)?'(?<grain>\\w+)')?(?:,entity_path=\\[(?<path>[\\w',]*)])?\\)"
            + "(?:\\.grain\\('(?<chained>\\w+)'\\))?");

    private static final Pattern GRAIN = Pattern.compile("second|minute|hour|day|week|month|quarter|year");

    private final Described home;
    private final String time;
    private final List<Reach> reached;
    private final Map<String, Reach> joined = new LinkedHashMap<>();

    /** @param time the name of the measure's time dimension */
    FilterImport(Described home, String time, List<Reach> reached) {
        this.home = home;
        this.time = time;
        this.reached = reached;
    }

    String condition(List<String> templates) throws NotCarried {
        List<String> conditions = new ArrayList<>();
        for (String template : templates) {
            Matcher call = TEMPLATE.matcher(template);
            var sql = new StringBuilder();
            while (call.find()) {
                call.appendReplacement(
                        sql, Matcher.quoteReplacement(column(call.group(1).strip())));
            }
            String condition = call.appendTail(sql).toString().strip();
            // A comment at the end of a line would take the bracket with it.
            conditions.add(
                    templates.size() == 1 ? condition : "(" + condition + (condition.contains("--") ? "\n)" : ")"));
        }
        return String.join(" AND ", conditions);
    }

    Collection<Reach> joins() {
        return joined.values();
    }

    private String column(String written) throws NotCarried {
        Matcher call = CALL.matcher(written.replaceAll("\\s", "").replace('"', '\''));
        if (!call.matches()) {
            throw new NotCarried("its filter has " + written + ", which is no column");
        }
        List<String> path = Pattern.compile("[',]+|__")
                .splitAsStream(requireNonNullElse(call.group("path"), "") + "," + call.group("name"))
                .filter(step -> !step.isEmpty())
                .map(step -> step.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(ArrayList::new));
        String grain = requireNonNullElse(call.group("grain"), requireNonNullElse(call.group("chained"), ""));
        if (path.size() > 1
                && !call.group("kind").equals("Entity")
                && GRAIN.matcher(path.get(path.size() - 1)).matches()
                && (path.size() > 2 || path.get(0).equals(METRIC_TIME))) {
            grain = path.remove(path.size() - 1);
        }
        if (path.isEmpty()) {
            throw new NotCarried("its filter has " + written + ", which is no column");
        }
        String name = path.remove(path.size() - 1);
        return call.group("kind").equals("Entity")
                ? entity(path, name)
                : dimension(path, name, grain.toLowerCase(Locale.ROOT));
    }

    private String entity(List<String> path, String name) throws NotCarried {
        Described owner = owner(path, name, model -> model.entity(name).isPresent());
        return owner.sql(owner.column(owner.model.entity(name).orElseThrow()));
    }

    private String dimension(List<String> path, String written, String askedGrain) throws NotCarried {
        String name = written.equals(METRIC_TIME) ? time : written;
        Described owner = owner(path, name, model -> model.dimension(name).isPresent());
        Attribute dimension = owner.model.dimension(name).orElseThrow();
        String sql = owner.sql(owner.column(dimension));
        if (!dimension.isTime()) {
            return sql;
        }
        String grain = askedGrain.isEmpty() ? dimension.granularity() : askedGrain;
        if (!GRAIN.matcher(grain).matches()) {
            throw new NotCarried("its filter has the grain " + grain + ", which a contract lacks");
        }
        return Described.truncate(grain, sql);
    }

    private Described owner(List<String> path, String name, Predicate<SemanticModel> hasIt) throws NotCarried {
        if (hasIt.test(home.model) && (path.isEmpty() || (path.size() == 1 && isOwnEntity(path.get(0))))) {
            return home;
        }
        List<Reach> found = reached.stream()
                .filter(reach -> reach.entities().equals(path) && hasIt.test(reach.target().model))
                .toList();
        if (found.size() != 1) {
            throw new NotCarried("its filter reads " + name + ", which is not in exactly one model that refs lead to");
        }
        Reach reach = found.get(0);
        if (!joined.computeIfAbsent(reach.target().table.name, unused -> reach).equals(reach)) {
            throw new NotCarried("its filters reach " + reach.target().table.name + " in two ways");
        }
        return reach.target();
    }

    private boolean isOwnEntity(String name) {
        return home.model.primaryEntity().equals(name)
                || home.model.entity(name).filter(Entity::identifies).isPresent();
    }
}
