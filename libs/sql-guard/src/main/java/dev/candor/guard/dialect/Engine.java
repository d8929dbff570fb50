package dev.candor.guard.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.contract.ColumnType;
import dev.candor.contract.Dialect;
import dev.candor.guard.dialect.Operator.Fixity;
import dev.candor.text.Resources;
import dev.candor.text.Words;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the critic knows of one dialect, read from the properties file of that name. Values are lists with commas.
 *
 * <ul>
 *   <li>{@code prefix.N}, {@code infix.N}, {@code postfix.N}: the operators of precedence N
 *   <li>{@code type.T}: what may be cast to, by {@link ColumnType}
 *   <li>{@code KIND.RETURNS}: functions, as {@link SqlFunction} describes them
 *   <li>{@code columns.A.B}: the functions that yield the columns A and B in FROM
 *   <li>{@code reserved}: words that start syntax which the critic does not know, and so must not pass for names
 *   <li>{@code instead.call.A.B}, {@code instead.syntax.A.B}: a sentence on what to write for the function or word A or B
 *   <li>{@code fence}: the end of a subquery that the optimiser will neither flatten nor push a condition into
 * </ul>
 */
public final class Engine {
    private static final Map<Dialect, Engine> LOADED = new ConcurrentHashMap<>();
    private static final int LONGEST_FOLDED_NAME = 63;

    private final Properties file = new Properties();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final Phrases<Operator> beforeOperand = new Phrases<>();
    private final Phrases<Operator> afterOperand = new Phrases<>();
    private final Phrases<ColumnType> types = new Phrases<>();
    private final Phrases<String> units = new Phrases<>();
    private final Map<String, SqlFunction> functions = new HashMap<>();
    private final Map<String, String> advice = new HashMap<>();
    private final Set<String> reserved;
    private final Set<String> constants;

    public static Engine of(Dialect dialect) {
        return LOADED.computeIfAbsent(dialect, Engine::new);
    }

    private Engine(Dialect dialect) {
        try {
            file.load(new StringReader(Resources.text(Engine.class, Words.of(dialect) + ".properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        list("traits").forEach(name -> traits.add(Trait.valueOf(name)));
        list("units").forEach(unit -> units.add(unit, unit));
        reserved = new HashSet<>(list("reserved"));
        constants = new HashSet<>(list("constants"));
        Map<String, List<String>> columns = functionColumns();
        for (String key : file.stringPropertyNames()) {
            int dot = key.indexOf('.');
            if (key.startsWith("instead.")) {
                addAdvice(key);
            } else if (dot > 0 && !key.startsWith("columns.")) {
                for (String name : list(key)) {
                    define(upper(key.substring(0, dot)), key.substring(dot + 1), name, columns);
                }
            }
        }
    }

    private void addAdvice(String key) {
        List<String> parts = List.of(key.split("\\.", -1));
        parts.subList(2, parts.size())
                .forEach(word -> advice.put(parts.get(1) + " " + word, " " + file.getProperty(key)));
    }

    private Map<String, List<String>> functionColumns() {
        Map<String, List<String>> columns = new HashMap<>();
        for (String key : file.stringPropertyNames()) {
            if (key.startsWith("columns.")) {
                List<String> names = List.of(key.substring("columns.".length()).split("\\.", -1));
                list(key).forEach(function -> columns.put(function, names));
            }
        }
        return columns;
    }

    private void define(String group, String detail, String name, Map<String, List<String>> columns) {
        switch (group) {
            case "PREFIX" -> beforeOperand.add(name, new Operator(name, Fixity.PREFIX, Integer.parseInt(detail)));
            case "INFIX", "POSTFIX" ->
                afterOperand.add(name, new Operator(name, Fixity.valueOf(group), Integer.parseInt(detail)));
            case "TYPE" -> types.add(name, ColumnType.valueOf(upper(detail)));
            default -> {
                var kind = SqlFunction.Kind.valueOf(group);
                functions.put(name, new SqlFunction(kind, detail, columns.getOrDefault(name, List.of())));
            }
        }
    }

    private List<String> list(String key) {
        String value = file.getProperty(key);
        return value == null
                ? List.of()
                : Stream.of(value.split(",", -1)).map(String::strip).toList();
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Two names are the same to the engine when their keys are equal. A contract's names count as quoted. */
    public String key(String name, boolean quoted) {
        if (!has(Trait.FOLDS_UNQUOTED_NAMES)) {
            return asciiLower(name);
        }
        return truncated(quoted ? name : asciiLower(name));
    }

    /** No engine folds letters beyond ASCII. */
    public static String asciiLower(String name) {
        char[] letters = name.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] >= 'A' && letters[i] <= 'Z') {
                letters[i] = Character.toLowerCase(letters[i]);
            }
        }
        return new String(letters);
    }

    private static String truncated(String name) {
        if (name.length() * 3 <= LONGEST_FOLDED_NAME) {
            return name;
        }
        var letters = CharBuffer.wrap(name);
        UTF_8.newEncoder().encode(letters, ByteBuffer.allocate(LONGEST_FOLDED_NAME), true);
        return name.substring(0, letters.position());
    }

    public Phrases<Operator> operators(boolean afterAnOperand) {
        return afterAnOperand ? afterOperand : beforeOperand;
    }

    public Phrases<ColumnType> types() {
        return types;
    }

    public Phrases<String> intervalUnits() {
        return units;
    }

    public @Nullable SqlFunction function(String name) {
        return functions.get(name);
    }

    public Set<String> functionNames() {
        return new TreeSet<>(functions.keySet());
    }

    /** A sentence to follow the refusal of a function, with a space before it, or nothing. */
    public String insteadOfCall(String name) {
        return advice.getOrDefault("call " + name, "");
    }

    /** The same for a keyword or a symbol. */
    public String insteadOfSyntax(String word) {
        return advice.getOrDefault("syntax " + word, "");
    }

    public boolean reserves(String word) {
        return reserved.contains(word);
    }

    public boolean isConstant(String word) {
        return constants.contains(word);
    }

    public List<String> collations() {
        return list("collations");
    }

    public String defaultSchema() {
        return file.getProperty("schema");
    }

    public String fence() {
        return file.getProperty("fence");
    }

    /** What goes before the number of a placeholder. */
    public String placeholder() {
        return file.getProperty("placeholder");
    }

    /** The name of a column of VALUES, counting from 0. */
    public String valuesColumn(int index) {
        String first = file.getProperty("values_column");
        int digit = first.length() - 1;
        return first.substring(0, digit) + (Character.digit(first.charAt(digit), 10) + index);
    }
}
