package dev.candor.sink.http;

import dev.candor.message.Answer;
import dev.candor.message.Failure;
import dev.candor.message.Refusal;
import dev.candor.sink.store.Cursor;
import dev.candor.sink.store.Facet;
import dev.candor.sink.store.Search;
import dev.candor.text.Words;
import dev.candor.trail.Flag;
import jakarta.ws.rs.core.MultivaluedMap;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A request's query parameters. An empty one counts as absent, as a form's empty field does. */
record Filters(MultivaluedMap<String, String> parameters) {
    private static final Instant END_OF_TIME = Instant.parse("9999-01-01T00:00:00Z");

    /** The facets with a closed list of values. A mistyped one must not look like a search that found nothing. */
    private static final Map<Facet, List<String>> CHOICES = Map.of(
            Facet.STATUS, names(Answer.Status.values()),
            Facet.FLAG, names(Flag.Kind.values()),
            Facet.REASON,
                    Stream.of(names(Refusal.Reason.values()), names(Failure.Reason.values()))
                            .flatMap(List::stream)
                            .toList());

    Search search() {
        List<String> tags = Stream.of(Facet.values())
                .flatMap(facet -> all(Words.of(facet)).map(value -> tag(facet, value)))
                .toList();
        Cursor before = Cursor.before(time("before").orElse(END_OF_TIME));
        Cursor after = text("cursor")
                .map(Filters::cursor)
                .filter(cursor -> cursor.openedAt().isBefore(before.openedAt()))
                .orElse(before);
        return new Search(tags, from(), after);
    }

    Instant from() {
        return time("from").orElse(Instant.EPOCH);
    }

    int limit(int usual, int most) {
        String text = text("limit").orElse(String.valueOf(usual));
        if (!text.matches("0*[1-9]\\d{0,9}") || Long.parseLong(text) > most) {
            throw Problems.badRequest("limit must be a whole number from 1 to " + most + ".");
        }
        return Integer.parseInt(text);
    }

    Optional<String> text(String name) {
        return all(name).findFirst();
    }

    private Stream<String> all(String name) {
        return parameters.getOrDefault(name, List.of()).stream()
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }

    private Optional<Instant> time(String name) {
        try {
            return text(name).map(Filters::instant).map(Filters::storable);
        } catch (DateTimeParseException e) {
            throw Problems.badRequest(name + " must be a date or a time, such as 2026-01-15 or 2026-01-15T10:00:00Z.");
        }
    }

    /** A date begins at midnight in UTC. A plus that was typed into a URL arrives as a space. */
    private static Instant instant(String text) {
        return text.contains(":")
                ? OffsetDateTime.parse(text.replace(' ', '+')).toInstant()
                : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    private static Instant storable(Instant time) {
        return Collections.max(List.of(Instant.EPOCH, Collections.min(List.of(time, END_OF_TIME))));
    }

    private static Cursor cursor(String text) {
        try {
            Cursor cursor = Cursor.parse(text);
            return new Cursor(storable(cursor.openedAt()), cursor.runId());
        } catch (DateTimeParseException e) {
            throw Problems.badRequest("cursor must be the value of next in an earlier page.");
        }
    }

    private static String tag(Facet facet, String value) {
        List<String> choices = CHOICES.get(facet);
        if (choices != null && !choices.contains(value.toLowerCase(Locale.ROOT))) {
            throw Problems.badRequest(Words.of(facet) + " must be " + Words.list(choices, "or") + ".");
        }
        return facet.tag(value);
    }

    private static List<String> names(Enum<?>[] constants) {
        return Stream.of(constants).map(Words::of).toList();
    }
}
