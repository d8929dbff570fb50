package dev.candor.message;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.candor.text.Suggestions;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads what a caller or a model wrote, where a field that is dropped or bent would change the answer. */
public final class StrictJson {
    private static final Pattern FOUR_DIGIT_YEAR = Pattern.compile("\\d{4}-.*");
    /** ISO 8601, with the offset as Z, +01, +0100 or +01:00. */
    private static final DateTimeFormatter MOMENT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final ObjectMapper MAPPER = Json.MAPPER
            .copy()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .registerModule(new SimpleModule()
                    .addDeserializer(LocalDate.class, isoOnly(LocalDate.class, LocalDate::parse))
                    .addDeserializer(
                            Instant.class,
                            isoOnly(
                                    Instant.class,
                                    text -> OffsetDateTime.parse(text.replace(' ', 'T'), MOMENT)
                                            .toInstant()))
                    .addDeserializer(Integer.class, wholeNumber()));

    private StrictJson() {}

    /** Throws {@link IllegalArgumentException} with a sentence that names the field at fault. */
    public static <T> T read(JsonNode json, Class<T> type) {
        try {
            return MAPPER.treeToValue(json, type);
        } catch (UnrecognizedPropertyException e) {
            List<String> known = e.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            throw new IllegalArgumentException(
                    "Unknown field `" + path(e) + "`." + Suggestions.hint(e.getPropertyName(), known), e);
        } catch (MismatchedInputException e) {
            throw new IllegalArgumentException("`" + path(e) + "` must be " + expected(e.getTargetType()) + ".", e);
        } catch (JsonMappingException e) {
            throw new IllegalArgumentException("`" + path(e) + "` is out of range.", e);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e.getOriginalMessage(), e);
        }
    }

    private static String path(JsonMappingException e) {
        return e.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == LocalDate.class) {
            return "a date such as 2026-01-15";
        } else if (type == Instant.class) {
            return "a time with its zone, such as 2026-01-15T10:00:00Z";
        } else if (type == Integer.class) {
            return "a whole number of up to nine digits";
        } else if (type == String.class) {
            return "text";
        }
        return type != null && type.isRecord() ? "an object" : "a list";
    }

    /** A spreadsheet or a script may write 5 as 5.0, which Jackson either refuses or cannot tell from 5.5. */
    private static JsonDeserializer<Integer> wholeNumber() {
        return new JsonDeserializer<>() {
            @Override
            public Integer deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                try {
                    return new BigDecimal(parser.getText().strip()).intValueExact();
                } catch (NumberFormatException | ArithmeticException e) {
                    throw MismatchedInputException.from(parser, Integer.class, e.getMessage());
                }
            }
        };
    }

    /** Jackson's own readers would take 20240101 for a count of days. */
    private static <T> JsonDeserializer<T> isoOnly(Class<T> type, Function<String, T> parse) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                String text = parser.getText();
                try {
                    if (FOUR_DIGIT_YEAR.matcher(text).matches()) {
                        return parse.apply(text);
                    }
                } catch (DateTimeParseException e) {
                    throw MismatchedInputException.from(parser, type, e.getMessage());
                }
                throw MismatchedInputException.from(parser, type, "not ISO 8601");
            }
        };
    }
}
