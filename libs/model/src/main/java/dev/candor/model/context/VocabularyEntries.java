package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Clearance;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.contract.VerifiedQuery;
import dev.candor.text.Phrases;
import dev.candor.text.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the company's own words: its metrics, dimensions, glossary and verified questions. */
final class VocabularyEntries {
    private final Access access;
    private final Clearance clearance;
    private final Spelling spelling;
    private final Set<String> dimensions;
    private final Phrases<String> tableNames = new Phrases<>();

    VocabularyEntries(Audience audience, Clearance clearance, Spelling spelling) {
        this.access = audience.access();
        this.clearance = clearance;
        this.spelling = spelling;
        this.dimensions = audience.offering().dimensions().keySet();
        for (Table table : access.contract().tables().values()) {
            if (access.sees(table) && table.certified()) {
                tableNames.put(table.relation(), table.name());
            }
        }
    }

    Entry of(Dimension dimension) {
        ColumnRef column = dimension.column();
        List<String> otherNames = otherNames(dimension.name(), dimension.label(), dimension.synonyms(), column.table());
        Optional<String> meaning = clearance.prose(dimension.meaning(), column.table());
        var notes = new Notes();
        notes.add(spelling.column(column));
        meaning.ifPresent(notes::add);
        notes.addList("Also called", otherNames);
        notes.addList("Reached through", columns(dimension.via()));
        var about = new Entry.About(dimension.name() + ", " + String.join(", ", otherNames), meaning.orElse(""));
        String text = "- " + dimension.name() + notes.after(": ");
        return new Entry(Entry.Kind.DIMENSION, dimension.name(), text, about, List.of(column.table()));
    }

    Entry of(Metric metric) {
        List<String> otherNames = otherNames(metric.name(), metric.label(), metric.synonyms(), metric.table());
        Optional<String> use = clearance.prose(metric.whenToUse(), metric.table());
        Optional<String> definition = clearance.sql(definition(metric), metric.table());
        var notes = new Notes();
        use.ifPresent(notes::add);
        clearance.prose(metric.whenNotToUse(), metric.table()).ifPresent(notes::add);
        notes.addList("Also called", otherNames);
        notes.add("Definition", definition.orElse(null));
        notes.addList("Joined through", columns(metric.via()));
        describeTime(metric, notes);
        notes.add("Unit", metric.unit());
        notes.addList(
                "Dimensions",
                metric.dimensions().stream().filter(dimensions::contains).toList());
        var about = new Entry.About(metric.name() + ", " + String.join(", ", otherNames), use.orElse(""));
        List<String> tables = List.copyOf(tablesOf(metric));
        return new Entry(Entry.Kind.METRIC, metric.name(), "- " + metric.name() + notes.after(": "), about, tables);
    }

    Optional<Entry> of(Contract.GlossaryTerm term) {
        var about = new Entry.About(term.term(), term.meaning());
        return clearance
                .prose(term.term() + ": " + term.meaning(), null)
                .map(text -> new Entry(Entry.Kind.TERM, term.term(), "- " + text, about, List.of()));
    }

    Optional<Entry> of(VerifiedQuery query) {
        List<String> questions = clearance.each(query.questions(), null);
        Optional<String> sql = clearance.sql(query.sql(), null);
        if (questions.isEmpty() || sql.isEmpty()) {
            return Optional.empty();
        }
        String question = questions.get(0);
        String text = "Q: " + question + "\nSQL: " + sql.get();
        var about = new Entry.About("", String.join(" ", questions));
        return Optional.of(
                new Entry(Entry.Kind.EXAMPLE, question, text, about, List.copyOf(tableNames.foundIn(sql.get()))));
    }

    private Set<String> tablesOf(Metric metric) {
        if (metric.table() == null) {
            return Set.of();
        }
        Set<String> tables = new LinkedHashSet<>(List.of(metric.table()));
        Stream.ofNullable(metric.time()).map(ColumnRef::table).forEach(tables::add);
        tables.addAll(tableNames.foundIn(definition(metric)));
        return tables;
    }

    private String definition(Metric metric) {
        String from = metric.table() == null ? "" : " FROM " + spelling.table(metric.table());
        String where = metric.filter() == null ? "" : " WHERE " + metric.filter();
        return metric.expr() + from + where;
    }

    private void describeTime(Metric metric, Notes notes) {
        notes.addList("Dated by", columns(Stream.ofNullable(metric.time()).toList()));
        if (metric.level() instanceof Metric.Active active) {
            List<String> ends = columns(List.of(active.start(), active.end()));
            if (ends.size() == 2) {
                notes.add("On day D it counts rows where %1$s <= D AND (%2$s IS NULL OR %2$s > D)"
                        .formatted(ends.get(0), ends.get(1)));
            }
        } else if (metric.level() instanceof Metric.Snapshot snapshot) {
            notes.add("Read at the period's last date, never summed over time");
            notes.addList("The last date is that of each", columns(snapshot.per()));
        }
        if (metric.cumulative() != null) {
            notes.add("A running total " + span(metric.cumulative().span()));
        }
    }

    private static String span(Metric.Span span) {
        if (span instanceof Metric.ToDate toDate) {
            return "that restarts each " + Words.of(toDate.period());
        }
        if (span instanceof Metric.Trailing trailing) {
            return "over a trailing " + trailing.count() + "-" + Words.of(trailing.unit()) + " window";
        }
        return "over all time";
    }

    private List<String> otherNames(
            String name, @Nullable String label, List<String> synonyms, @Nullable String table) {
        List<String> others = Stream.concat(Stream.ofNullable(label), synonyms.stream())
                .filter(other -> !Phrases.key(other).equals(Phrases.key(name)))
                .toList();
        return clearance.each(others, table);
    }

    private List<String> columns(List<ColumnRef> columns) {
        return columns.stream().filter(access::mayRead).map(spelling::column).toList();
    }
}
