package dev.candor.cli.introspect;

import dev.candor.cli.introspect.Definition.Kind;
import dev.candor.cli.introspect.Definition.Token;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the checks that confine one column to a list of values. Any other check says nothing here. */
final class CheckedValues {
    /** PostgreSQL words an IN list as {@code = ANY (ARRAY[...])}, with casts that change no value. */
    private static final Set<String> NOISE = Set.of("(", ")", "[", "]", "any", "array");

    private static final Set<String> HARMLESS_CASTS =
            Set.of("text", "character", "varying", "bpchar", "integer", "bigint", "smallint");

    /** Over the letters of {@link #shape}: alternatives that each list values, or allow null. */
    private static final Pattern LIST = Pattern.compile("(?:C(?:=V(?:,V)*+|in)\\|)++");

    private CheckedValues() {}

    static void apply(String check, TableOutline table) {
        Definition sql = Definition.of(check);
        if (sql.has("nocase") || sql.has("rtrim")) {
            // Under such a collation the column can hold other spellings of the values.
            return;
        }
        boolean bareCondition = !sql.at(0).is("create") && !sql.at(0).is("check");
        for (Definition condition : bareCondition ? List.of(sql) : sql.bracketsAfter("check")) {
            List<Token> tokens = essentials(condition);
            if (!tokens.isEmpty() && tokens.get(0).isName()) {
                table.column(tokens.get(0).text()).ifPresent(column -> confine(column, tokens));
            }
        }
    }

    private static void confine(ColumnOutline column, List<Token> tokens) {
        Kind literal = column.kind() == ColumnType.INTEGER ? Kind.NUMBER : Kind.STRING;
        String shape =
                tokens.stream().map(token -> shape(token, column, literal)).collect(Collectors.joining());
        boolean listable = column.kind() == ColumnType.TEXT || column.kind() == ColumnType.INTEGER;
        if (listable && LIST.matcher(shape + "|").matches()) {
            List<String> earlier = column.allowed;
            column.allowed = tokens.stream()
                    .filter(token -> token.kind() == literal)
                    .map(Token::text)
                    .filter(value -> earlier.isEmpty() || earlier.contains(value))
                    .distinct()
                    .toList();
        }
    }

    private static String shape(Token token, ColumnOutline column, Kind literal) {
        if (token.names(column.name)) {
            return "C";
        }
        if (token.kind() != Kind.WORD && token.kind() != Kind.SIGN) {
            return token.kind() == literal ? "V" : "?";
        }
        return switch (token.text()) {
            case "=", "==", "in" -> "=";
            case "," -> ",";
            case "or" -> "|";
            case "is" -> "i";
            case "null" -> "n";
            default -> "?";
        };
    }

    private static List<Token> essentials(Definition condition) {
        List<Token> kept = new ArrayList<>();
        boolean inCast = false;
        for (Token token : condition.tokens()) {
            inCast = token.is("::") || (inCast && HARMLESS_CASTS.stream().anyMatch(token::is));
            if (!inCast && NOISE.stream().noneMatch(token::is)) {
                kept.add(token);
            }
        }
        return kept;
    }
}
