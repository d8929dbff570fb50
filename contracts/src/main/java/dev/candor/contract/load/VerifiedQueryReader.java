package dev.candor.contract.load;

import dev.candor.contract.ColumnType;
import dev.candor.contract.TypeNames;
import dev.candor.contract.VerifiedQuery;
import dev.candor.message.ViolationCode;
import dev.candor.yaml.YamlValue;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one of {@code verified_queries}. */
final class VerifiedQueryReader {
    static final List<String> KEYS = List.of("questions", "owner", "params", "sql", "waive");
    private static final Pattern SLOT = Pattern.compile("\\{([^{}]*)}");
    static final List<ViolationCode> WAIVABLE = Stream.of(ViolationCode.values())
            .filter(code -> code.kind() == ViolationCode.Kind.MEANING)
            .toList();

    private VerifiedQueryReader() {}

    static VerifiedQuery read(YamlValue value) {
        YamlValue.Fields fields = value.fields(KEYS);
        Map<String, ColumnType> params = new LinkedHashMap<>();
        fields.get("params").entries().forEach((name, type) -> params.put(name, paramType(type)));
        List<YamlValue> questions = fields.get("questions").items();
        if (questions.isEmpty()) {
            value.report("`questions` must list at least one way to ask.");
        }
        questions.forEach(question -> checkSlots(question, params.keySet()));
        Set<ViolationCode> waived = EnumSet.noneOf(ViolationCode.class);
        fields.get("waive").items().forEach(code -> waiver(code).ifPresent(waived::add));
        return new VerifiedQuery(
                fields.get("questions").texts(),
                fields.get("owner").text(),
                Collections.unmodifiableMap(params),
                fields.get("sql").requiredText(),
                Collections.unmodifiableSet(waived));
    }

    private static ColumnType paramType(YamlValue value) {
        ColumnType type = TypeNames.kindOf(value.textOr(""));
        if (type == ColumnType.OTHER) {
            value.reportUnknown("type", value.textOr(""), TypeNames.COMMON);
        }
        return type;
    }

    private static void checkSlots(YamlValue question, Set<String> params) {
        List<String> slots = SLOT.matcher(question.requiredText())
                .results()
                .map(slot -> slot.group(1))
                .toList();
        for (String slot : slots) {
            if (!params.contains(slot)) {
                question.reportUnknown("parameter", slot, params);
            }
        }
        for (String param : params) {
            if (!slots.contains(param)) {
                question.report("this question has no {" + param + "}, so nothing would give that parameter a value.");
            }
        }
    }

    private static Optional<ViolationCode> waiver(YamlValue value) {
        String code = value.requiredText();
        boolean policy = Stream.of(ViolationCode.values())
                .anyMatch(known -> known.name().equalsIgnoreCase(code) && !WAIVABLE.contains(known));
        if (policy) {
            value.report("`" + code + "` cannot be waived. Only checks of meaning can.");
            return Optional.empty();
        }
        return value.choice(code, WAIVABLE);
    }
}
