package dev.candor.model.context;

import dev.candor.contract.Clearance;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Table;
import dev.candor.message.Profile;
import dev.candor.text.Phrases;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the columns hold: the profile's values and date ranges, and the values that a question's words stand for. */
final class Facts {
    private static final int MOST_VALUES_LISTED = 12;
    private static final int LONGEST_VALUE = 80;
    private static final int MOST_LINKS = 12;

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A stored value, and a phrase that stands for it. */
    record Link(String phrase, ColumnRef column, String value, boolean profiled) {}

    private record Fact(ColumnRef column, String text) {}

    private final Spelling spelling;
    private final String heading;
    private final Map<String, List<Fact>> byTable = new HashMap<>();
    private final Phrases<Link> links = new Phrases<>();

    Facts(Contract contract, @Nullable Profile profile) {
        spelling = new Spelling(contract);
        heading = profile == null ? "" : "Data as seen at " + profile.takenAt().truncatedTo(ChronoUnit.MINUTES);
        contract.tables().values().forEach(this::linkAllowedValues);
        contract.dimensions().values().forEach(this::linkSynonyms);
        if (profile != null) {
            // A profile may be of an earlier version, whose columns have since gone.
            profile.dateRanges().stream()
                    .filter(range -> has(contract, range.column()))
                    .forEach(this::add);
            profile.values().stream()
                    .filter(values -> has(contract, values.column()))
                    .forEach(this::add);
        }
    }

    /** The values that the question names, those of the longest phrases first. */
    List<Link> linkedFrom(String question, Audience audience) {
        return links.foundIn(question).stream()
                .filter(link ->
                        link.phrase().length() >= Phrases.SHORTEST_DISTINCTIVE || spelledExactly(link, question))
                .filter(link -> Clearance.showsValues(audience.access(), link.column()))
                .filter(link -> !link.profiled()
                        || audience.seesWholeTable().test(link.column().table()))
                .sorted(Comparator.comparingInt(link -> -link.phrase().length()))
                .toList();
    }

    String describeLinks(List<Link> found, List<String> tables) {
        List<String> lines = found.stream()
                .filter(link -> tables.contains(link.column().table()))
                .map(this::line)
                .distinct()
                .limit(MOST_LINKS)
                .toList();
        return Entry.section("Stored values that match words in the question", lines);
    }

    /** As many of the profile's facts as fit in {@code tokens}, those of the first tables first. */
    String describeProfile(List<String> tables, Audience audience, int tokens) {
        List<String> lines = new ArrayList<>();
        int left = tokens - Tokens.estimate(heading);
        for (String table : tables) {
            List<Fact> facts =
                    audience.seesWholeTable().test(table) ? byTable.getOrDefault(table, List.of()) : List.of();
            for (Fact fact : facts) {
                int cost = Tokens.estimate(fact.text());
                if (cost <= left && Clearance.showsValues(audience.access(), fact.column())) {
                    lines.add(fact.text());
                    left -= cost;
                }
            }
        }
        return Entry.section(heading, lines);
    }

    private String line(Link link) {
        String equality = spelling.column(link.column()) + " = " + spelling.value(link.column(), link.value());
        return "- " + equality
                + (link.phrase().equals(link.value()) ? "" : " for \"" + Clearance.oneLine(link.phrase()) + '"');
    }

    private void linkAllowedValues(Table table) {
        for (Column column : table.columns().values()) {
            var ref = new ColumnRef(table.name(), column.name());
            column.allowed().forEach(value -> link(new Link(value, ref, value, false)));
        }
    }

    private void linkSynonyms(Dimension dimension) {
        dimension.valueSynonyms().forEach((value, synonyms) -> {
            synonyms.forEach(synonym -> link(new Link(synonym, dimension.column(), value, false)));
        });
    }

    private void link(Link link) {
        if (link.value().length() <= LONGEST_VALUE
                && LETTER.matcher(link.phrase()).find()) {
            links.put(link.phrase(), link);
        }
    }

    private void add(Profile.DateRange range) {
        add(range.column(), "from " + range.first() + " to " + range.last());
    }

    private void add(Profile.Values known) {
        ColumnRef column = known.column();
        if (!spelling.contract().column(column).allowed().isEmpty()) {
            return;
        }
        known.values().forEach(value -> link(new Link(value, column, value, true)));
        List<String> brief = known.values().stream()
                .filter(value -> value.length() <= LONGEST_VALUE)
                .toList();
        if (brief.isEmpty()) {
            return;
        }
        if (known.complete() && brief.size() == known.values().size() && brief.size() <= MOST_VALUES_LISTED) {
            add(column, spelling.values(column, brief));
        } else {
            add(column, spelling.someValues(column, brief));
        }
    }

    private void add(ColumnRef column, String holds) {
        var fact = new Fact(column, "- " + spelling.column(column) + ": " + holds);
        byTable.computeIfAbsent(column.table(), unused -> new ArrayList<>()).add(fact);
    }

    private static boolean spelledExactly(Link link, String question) {
        String word = "(?<![\\p{L}\\p{N}])" + Pattern.quote(link.phrase()) + "(?![\\p{L}\\p{N}])";
        boolean ideographic = link.phrase().codePoints().anyMatch(Character::isIdeographic);
        return ideographic || Pattern.compile(word).matcher(question).find();
    }

    private static boolean has(Contract contract, ColumnRef column) {
        Table table = contract.tables().get(column.table());
        return table != null && table.columns().containsKey(column.column());
    }
}
