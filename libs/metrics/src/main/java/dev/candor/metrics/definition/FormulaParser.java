package dev.candor.metrics.definition;

import dev.candor.contract.Grain;
import dev.candor.metrics.definition.Formula.Operator;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the {@code expr} of a metric that has no table: arithmetic over other metrics. */
final class FormulaParser {
    private static final int MOST_TOKENS = 400;
    private static final Pattern TOKEN =
            Pattern.compile("\\d+(?:\\.\\d+)?|[\\p{L}_][\\p{L}\\p{M}\\d_]*|\"[^\"]+\"|\\S");
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+)?");
    private static final Pattern COUNT = Pattern.compile("[1-9]\\d{0,3}");

    private final Deque<String> tokens = new ArrayDeque<>();
    private final Function<String, Formula> metrics;

    private FormulaParser(String text, Function<String, Formula> metrics) {
        TOKEN.matcher(text).results().limit(MOST_TOKENS + 1).forEach(match -> tokens.add(match.group()));
        this.metrics = metrics;
    }

    /** @param metrics gives the formula of a metric that the text names */
    static Formula parse(String text, Function<String, Formula> metrics) {
        var parser = new FormulaParser(text, metrics);
        if (parser.tokens.size() > MOST_TOKENS) {
            throw mistake("The formula has more than " + MOST_TOKENS + " words and signs.");
        }
        Formula formula = parser.sum();
        if (!parser.tokens.isEmpty()) {
            throw parser.expected("+, -, * or /");
        }
        return formula;
    }

    private Formula sum() {
        Formula formula = product();
        while (at("+") || at("-")) {
            Operator operator = tokens.remove().equals("+") ? Operator.ADD : Operator.SUBTRACT;
            formula = Formula.of(operator, formula, product());
        }
        return formula;
    }

    private Formula product() {
        Formula formula = term();
        while (at("*") || at("/")) {
            Operator operator = tokens.remove().equals("*") ? Operator.MULTIPLY : Operator.DIVIDE;
            formula = Formula.of(operator, formula, term());
        }
        return formula;
    }

    private Formula term() {
        if (skip("-")) {
            return Formula.of(Operator.SUBTRACT, new Formula.Constant(BigDecimal.ZERO), term());
        }
        if (skip("(")) {
            Formula inner = sum();
            require(")");
            return inner;
        }
        String word = next("a metric or a number");
        if (NUMBER.matcher(word).matches()) {
            return new Formula.Constant(new BigDecimal(word));
        }
        return skip("(") ? call(word) : metrics.apply(word.replace("\"", ""));
    }

    private Formula call(String function) {
        Formula call = switch (function.toLowerCase(Locale.ROOT)) {
            case "prior" -> sum().earlier(shift());
            case "abs" -> Formula.of(Operator.ABS, sum());
            case "nullif" -> Formula.of(Operator.NULLIF, sum(), argument());
            case "coalesce" -> coalesce();
            default ->
                throw mistake("A formula over metrics may call prior, coalesce, nullif and abs, but not " + function
                        + ". A metric that aggregates rows needs a `table`.");
        };
        require(")");
        return call;
    }

    private Formula coalesce() {
        List<Formula> choices = new ArrayList<>(List.of(sum(), argument()));
        while (at(",")) {
            choices.add(argument());
        }
        return new Formula.Operation(Operator.COALESCE, List.copyOf(choices));
    }

    private Formula argument() {
        require(",");
        return sum();
    }

    private Shift shift() {
        require(",");
        boolean counted = !tokens.isEmpty() && COUNT.matcher(tokens.element()).matches();
        int count = counted ? Integer.parseInt(tokens.remove()) : 1;
        for (Grain unit : Grain.values()) {
            if (skip(Words.of(unit)) || skip(Words.of(unit) + "s")) {
                return new Shift(count, unit);
            }
        }
        throw expected("a period such as `month` or `14 days`");
    }

    private boolean at(String token) {
        return token.equalsIgnoreCase(tokens.peek());
    }

    private boolean skip(String token) {
        return at(token) && tokens.poll() != null;
    }

    private void require(String token) {
        if (!skip(token)) {
            throw expected("`" + token + "`");
        }
    }

    private String next(String wanted) {
        if (tokens.isEmpty()) {
            throw expected(wanted);
        }
        return tokens.remove();
    }

    private BadDefinition expected(String wanted) {
        String found = tokens.isEmpty() ? "ends" : "has `" + tokens.element() + "`";
        return mistake("The formula " + found + " where it needs " + wanted + ".");
    }

    private static BadDefinition mistake(String message) {
        return new BadDefinition("expr", message);
    }
}
