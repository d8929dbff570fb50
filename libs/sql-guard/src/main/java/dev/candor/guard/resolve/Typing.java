package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Phrases;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field.Facts;
import dev.candor.guard.tree.Query;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Works out the type and unit of a resolved expression. Whatever is in doubt is OTHER, with no unit. */
public final class Typing {
    private static final Set<String> KEEP_UNIT = Set.of(
            "sum total avg min max median round abs floor ceil ceiling any_value first_value last_value nullif coalesce ifnull"
                    .split(" ", -1));
    private static final Set<String> CHOOSERS = Set.of("if", "iif");
    private static final Set<String> BIG_INTEGERS = Set.of("bigint", "int8", "bigserial");

    private final Catalog catalog;

    private Typing(Catalog catalog) {
        this.catalog = catalog;
    }

    public static Facts of(Expr expr, Catalog catalog) {
        return new Typing(catalog).facts(expr);
    }

    /** What holds for a value that may be either of two. */
    static Facts either(Facts one, Facts other) {
        ColumnType mixed = one.type().numeric() && other.type().numeric() ? ColumnType.DECIMAL : ColumnType.OTHER;
        return new Facts(
                one.type() == other.type() ? one.type() : mixed,
                Objects.equals(one.unit(), other.unit()) ? one.unit() : null,
                Objects.equals(one.column(), other.column()) ? one.column() : null);
    }

    private Facts facts(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return read.field().facts();
        } else if (expr instanceof Expr.Numeral numeral) {
            return Facts.of(numeral.whole() ? ColumnType.INTEGER : ColumnType.DECIMAL);
        } else if (expr instanceof Expr.Text) {
            return Facts.of(ColumnType.TEXT);
        } else if (expr instanceof Expr.Operation operation) {
            return operation(operation);
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Subquery subquery && subquery.query().body() instanceof Query.Select select) {
            return select.items().isEmpty()
                    ? Facts.UNKNOWN
                    : derived(facts(select.items().get(0).expr()));
        }
        return Facts.UNKNOWN;
    }

    private static Facts derived(Facts source) {
        return new Facts(source.type(), source.unit(), null);
    }

    private Facts operation(Expr.Operation operation) {
        return switch (operation.form()) {
            case CAST, TRY_CAST -> cast(operation);
            case CASE, CASE_OF -> common(operation.outcomes());
            case PREFIX -> operation.operator().equals("-") ? derived(facts(operation.first())) : Facts.UNKNOWN;
            case INFIX -> "+-*/%".contains(operation.operator()) ? arithmetic(operation) : Facts.UNKNOWN;
            default -> Facts.UNKNOWN;
        };
    }

    private Facts cast(Expr.Operation cast) {
        String[] words = cast.operator().split("[ (]", -1);
        Phrases.Match<ColumnType> known = catalog.engine().types().match(i -> i < words.length ? words[i] : "");
        ColumnType type = known == null || cast.operator().endsWith("]") ? ColumnType.OTHER : known.value();
        return new Facts(type, type.numeric() ? facts(cast.first()).unit() : null, null);
    }

    private Facts arithmetic(Expr.Operation operation) {
        Facts left = facts(operation.first());
        Facts right = facts(operation.last());
        if (!left.type().numeric() || !right.type().numeric()) {
            return Facts.UNKNOWN;
        }
        Facts both = either(left, right);
        if (operation.is("+") || operation.is("-")) {
            return derived(both);
        }
        return Facts.of(
                operation.is("/") && !catalog.engine().has(Trait.INTEGER_DIVISION) ? ColumnType.DECIMAL : both.type());
    }

    private Facts call(Expr.Call call) {
        SqlFunction function = catalog.engine().function(call.name());
        if (function == null) {
            return Facts.UNKNOWN;
        }
        if (CHOOSERS.contains(call.name())
                && (call.arguments().size() == 2 || call.arguments().size() == 3)) {
            return common(call.arguments().subList(1, call.arguments().size()));
        }
        if (call.name().equals("sum")
                && call.arguments().stream()
                        .anyMatch(summed -> summed instanceof Expr.Operation test && test.isTest())) {
            return Facts.of(ColumnType.INTEGER);
        }
        boolean keepsUnit = KEEP_UNIT.contains(call.name());
        if (function.returns().equals("common")
                || (call.kind() == SqlFunction.Kind.SCALAR && function.kind() != call.kind())) {
            Facts shared = common(call.arguments());
            return keepsUnit ? shared : Facts.of(shared.type());
        }
        boolean same = function.returns().equals("same");
        Facts first = (same || keepsUnit) && !call.arguments().isEmpty()
                ? facts(call.arguments().get(0))
                : Facts.UNKNOWN;
        ColumnType type =
                same ? first.type() : ColumnType.valueOf(function.returns().toUpperCase(Locale.ROOT));
        return new Facts(
                call.name().equals("sum") && sumsToDecimal(first) ? ColumnType.DECIMAL : type,
                keepsUnit ? first.unit() : null,
                null);
    }

    private boolean sumsToDecimal(Facts summed) {
        return catalog.engine().has(Trait.SUM_OF_BIGINT_IS_DECIMAL)
                && summed.column() != null
                && BIG_INTEGERS.contains(Engine.asciiLower(
                        catalog.contract().column(summed.column()).declaredType()));
    }

    /** NULL fits any type, and zero any unit. */
    private Facts common(List<Expr> choices) {
        Facts shared = null;
        for (Expr choice : new LinkedHashSet<>(choices)) {
            if (choice.isNull()) {
                continue;
            }
            Facts facts = facts(choice);
            if (shared != null
                    && choice instanceof Expr.Numeral numeral
                    && numeral.digits().matches("[0.]+")) {
                facts = new Facts(facts.type(), shared.unit(), null);
            }
            shared = shared == null ? derived(facts) : either(shared, facts);
        }
        return requireNonNullElse(shared, Facts.UNKNOWN);
    }
}
