package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A subject, and all that it is tested for equality with, by {@code =}, {@code <>}, IN, NOT IN or a CASE. */
public record ValueTest(Expr subject, List<Expr> others) {
    private static final Set<String> OPERATORS =
            Set.of("=", "<>", "IN", "NOT IN", "IS", "IS NOT", "IS DISTINCT FROM", "IS NOT DISTINCT FROM");

    public static List<ValueTest> in(Operation operation) {
        List<Expr> operands = operation.operands();
        if (operation.form() == Form.CASE_OF) {
            List<Expr> whens = IntStream.iterate(1, i -> i + 1 < operands.size(), i -> i + 2)
                    .mapToObj(operands::get)
                    .toList();
            return List.of(new ValueTest(operation.first(), whens));
        }
        if (operation.form() != Form.INFIX || !OPERATORS.contains(operation.operator())) {
            return List.of();
        }
        if (operation.first() instanceof Operation row && row.form() == Form.ROW) {
            boolean several = operation.operator().endsWith("IN");
            return byPosition(row, several ? Operands.members(operation.last()) : List.of(operation.last()));
        }
        // Ruling out blanks is a precaution, and does no harm where there are none.
        boolean excludes = operation.is("<>") || operation.is("NOT IN");
        List<Expr> others = Operands.members(operation.last()).stream()
                .filter(other -> !(excludes && isBlank(other)))
                .toList();
        return List.of(
                new ValueTest(operation.first(), others), new ValueTest(operation.last(), List.of(operation.first())));
    }

    private static boolean isBlank(Expr expr) {
        return expr instanceof Expr.Text text && text.value().isEmpty();
    }

    private static List<ValueTest> byPosition(Operation subjects, List<Expr> rows) {
        int width = subjects.operands().size();
        List<List<Expr>> cells = rows.stream()
                .map(Operands::members)
                .filter(row -> row.size() == width)
                .toList();
        return IntStream.range(0, width)
                .mapToObj(i -> new ValueTest(subjects.operands().get(i), column(cells, i)))
                .toList();
    }

    private static List<Expr> column(List<List<Expr>> rows, int position) {
        return rows.stream().map(row -> row.get(position)).toList();
    }
}
