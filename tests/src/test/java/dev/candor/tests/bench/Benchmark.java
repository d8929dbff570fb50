package dev.candor.tests.bench;

import dev.candor.text.Amounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Measures Candor beside its references, in one run, and prints a Markdown table. */
public final class Benchmark {

    /** One measurement. The reference is absent where there is only a target. */
    record Row(String what, String unit, double candor, String reference, Double theirs) {
        static Row alone(String what, String unit, double candor) {
            return new Row(what, unit, candor, "", null);
        }

        @Override
        public String toString() {
            String beside = theirs == null
                    ? " | |"
                    : " %s: %s | %.2f |".formatted(reference, Amounts.format(rounded(theirs), unit), candor / theirs);
            return "| %s | %s |%s".formatted(what, Amounts.format(rounded(candor), unit), beside);
        }

        private static BigDecimal rounded(double value) {
            return BigDecimal.valueOf(value).round(new MathContext(3));
        }
    }

    private static final List<String> PARTS =
            List.of("critic", "pipeline", "planning", "imports", "evidence", "vanna", "metricflow", "tables", "sizes");

    private Benchmark() {}

    /** With no argument, runs every part but {@code soak}; else those named. */
    public static void main(String[] arguments) throws Exception {
        List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
        System.out.println("| What | Candor | Reference | Ratio |\n|---|---|---|---|");
        if (parts.contains("critic")) {
            CriticBenchmark.run(System.out::println);
        }
        if (parts.contains("pipeline")) {
            PipelineBenchmark.run(System.out::println);
        }
        if (parts.contains("vanna")) {
            VannaBenchmark.run(System.out::println);
        }
        if (parts.contains("soak")) {
            SoakBenchmark.run(System.out::println);
        }
        if (parts.contains("planning")) {
            PlanningBenchmark.run(System.out::println);
        }
        if (parts.contains("imports")) {
            ImportBenchmark.run(System.out::println);
        }
        Bench.run(parts, System.out::println);
    }
}
