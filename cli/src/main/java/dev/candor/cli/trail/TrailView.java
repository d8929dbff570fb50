package dev.candor.cli.trail;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.cli.terminal.Screen;
import dev.candor.cli.terminal.Screen.Style;
import dev.candor.message.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A trail as a person reads it: a headline for each step, and beneath it every other field that the entry has, so
 * that an auditor misses nothing that a newer pipeline records.
 */
final class TrailView {
    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");

    /** Fields that every headline already shows, and the chain's bookkeeping. */
    private static final Set<String> NOT_LISTED = Set.of(
            "seq", "type", "at", "stage", "repair", "approved", "run_id", "id", "entry_id", "hash", "previous_hash");

    private static final String INDENT = " ".repeat(4);

    private final Screen screen;

    TrailView(Screen screen) {
        this.screen = screen;
    }

    void print(List<? extends JsonNode> entries) {
        entries.forEach(this::print);
    }

    private void print(JsonNode entry) {
        Set<String> shown = new HashSet<>(NOT_LISTED);
        String headline = SLOT.matcher(headlineOf(entry)).replaceAll(slot -> {
            shown.add(slot.group(1));
            return Matcher.quoteReplacement(textOf(entry.path(slot.group(1))));
        });
        screen.line(
                Style.BOLD,
                "%2d  %s: %s"
                        .formatted(
                                entry.path("seq").asLong(), entry.path("type").asText(), headline));
        screen.line(
                Style.FAINT,
                (INDENT + entry.path("at").asText() + " " + entry.path("stage").asText()).stripTrailing());
        for (Map.Entry<String, JsonNode> field : entry.properties()) {
            String text = textOf(field.getValue());
            if (!shown.contains(field.getKey()) && !text.isEmpty()) {
                screen.lines(INDENT + field.getKey() + ": ", text);
            }
        }
    }

    private static String headlineOf(JsonNode entry) {
        String draft = "draft {draft}" + (entry.path("repair").asInt() > 0 ? ", repair {repair}," : "");
        return switch (entry.path("type").asText()) {
            case "run_opened" -> "asked by {caller}";
            case "context" -> "a model is shown about {estimated_tokens} tokens";
            case "model_turn" -> "{provider}:{model} replied for a {purpose} in {latency_ms} ms";
            case "plan" -> "{basis}, decided by the {decided_by}";
            case "draft" -> draft + " is written";
            case "verdict" -> draft + (entry.path("approved").asBoolean() ? " is approved" : " is rejected");
            case "dispatch" -> "a query for the {purpose} goes to {target_system}";
            case "return" ->
                "{row_count} " + (entry.path("row_count").asLong() == 1 ? "row" : "rows") + " in {latency_ms} ms";
            case "outcome" -> entry.hasNonNull("reason") ? "{status} ({reason})" : "{status}";
            default -> "";
        };
    }

    private static String textOf(JsonNode value) {
        if (value.isArray()) {
            boolean violations = value.path(0).isObject();
            return value.valueStream().map(TrailView::textOf).collect(Collectors.joining(violations ? "\n" : ", "));
        }
        if (value.has("code") && value.has("message")) {
            return value.path("code").asText() + ": " + value.path("message").asText();
        }
        return value.isObject() ? Json.text(value) : value.asText("");
    }
}
