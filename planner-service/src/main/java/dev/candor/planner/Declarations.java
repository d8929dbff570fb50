package dev.candor.planner;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Declaration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out what a run says that it is for, and invents nothing. */
final class Declarations {
    private static final String OBJECTIVE = "objective";
    private static final String SCOPE = "scope";

    /** The declaration in force, if there is one, and the warning when the question's own was rejected. */
    record Declared(@Nullable Declaration declaration, List<String> warnings) {}

    private final Declaration defaults;

    Declarations(@Nullable String objective, List<String> scope) {
        defaults = new Declaration(objective, scope);
    }

    /** The question's declaration overrides the defaults key by key. A malformed one is rejected whole. */
    Declared of(@Nullable JsonNode sent) {
        Declaration fallback = unlessEmpty(defaults);
        if (sent == null || sent.isNull()) {
            return new Declared(fallback, List.of());
        }
        Optional<String> fault = faultIn(sent);
        if (fault.isPresent()) {
            String consequence = fallback == null ? "undeclared" : "under the deployment's default declaration";
            return new Declared(
                    fallback,
                    List.of("The declaration was rejected, because " + fault.get() + ". The run went on " + consequence
                            + "."));
        }
        var merged = new Declaration(
                sent.hasNonNull(OBJECTIVE) ? sent.path(OBJECTIVE).asText() : defaults.objective(),
                sent.hasNonNull(SCOPE)
                        ? sent.path(SCOPE).valueStream().map(JsonNode::asText).toList()
                        : defaults.scope());
        return new Declared(unlessEmpty(merged), List.of());
    }

    /** Names the field and never its value, which may be anything. */
    private static Optional<String> faultIn(JsonNode sent) {
        if (!sent.isObject()) {
            return Optional.of("`declaration` is not an object");
        }
        if (sent.hasNonNull(OBJECTIVE) && !isText(sent.path(OBJECTIVE))) {
            return Optional.of("`objective` is not text");
        }
        JsonNode scope = sent.path(SCOPE);
        if (sent.hasNonNull(SCOPE)
                && !(scope.isArray() && !scope.isEmpty() && scope.valueStream().allMatch(Declarations::isText))) {
            return Optional.of("`scope` is not a list of names");
        }
        return sent.propertyStream()
                .map(Map.Entry::getKey)
                .filter(field -> !field.equals(OBJECTIVE) && !field.equals(SCOPE))
                .findFirst()
                .map(field -> "`" + field + "` is not one of its fields");
    }

    private static boolean isText(JsonNode value) {
        return value.isTextual() && !value.asText().isBlank();
    }

    private static @Nullable Declaration unlessEmpty(Declaration declaration) {
        return declaration.objective() == null && declaration.scope().isEmpty() ? null : declaration;
    }
}
