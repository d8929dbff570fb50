package dev.candor.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.cli.CommandException;
import dev.candor.message.Refusal;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteReaderTest {
    @TempDir
    Path folder;

    @Test
    void readsCasesThatInheritFromTheSuite() throws IOException {
        Suite suite = read("""
                contract: shop
                as_of: 2026-01-15
                sources: {shop: data/shop.sqlite, hr: "postgresql://db/hr"}
                thresholds: {accuracy: 80%, Confidently_Wrong: 0.05, latency_p95_ms: 2000}
                cases:
                  - {question: One, sql: SELECT 1, ordered: true}
                  - {question: Two, contract: hr, rows: [[NO, 007, "8", 1.50, ~, true]]}
                  - {question: Three, refuse: [pii, forbidden]}
                  - {question: Four, refuse: any}
                """);

        assertThat(suite.name()).isEqualTo("suite");
        assertThat(suite.data().sources())
                .containsValues(folder.resolve("data/shop.sqlite").toString(), "postgresql://db/hr");
        assertThat(suite.thresholds())
                .isEqualTo(Map.of(
                        Measure.ACCURACY,
                        0.8,
                        Measure.CONFIDENTLY_WRONG,
                        0.05,
                        Measure.LATENCY_P95_MS,
                        2000.0,
                        Measure.FAILED,
                        0.0));
        assertThat(suite.cases()).extracting(Case::contract).containsExactly("shop", "hr", "shop", "shop");
        assertThat(suite.cases()).extracting(Case::asOf).containsOnly(LocalDate.of(2026, 1, 15));
        assertThat(suite.cases())
                .extracting(Case::expected)
                .containsExactly(
                        new Case.Query("SELECT 1", true),
                        new Case.Rows(
                                List.of(Arrays.asList("NO", "007", "8", new BigDecimal("1.50"), null, true)), false),
                        new Case.Refused(List.of(Refusal.Reason.PII, Refusal.Reason.FORBIDDEN)),
                        new Case.Refused(List.of()));
    }

    @Test
    void reportsEveryMistakeAtItsLine() {
        assertThatThrownBy(() -> read("""
                thresholds:
                  acuracy: 80%
                  confidently_wrong: 5
                cases:
                  - {question: One}
                  - {question: Two, refuse: personal}
                  - {sql: SELECT 1}
                  - {question: Four, rows: [[1, 2], [3]]}
                """))
                .isInstanceOf(CommandException.class)
                .hasMessageContainingAll(
                        "suite.yaml:2: unknown",
                        "suite.yaml:3: `confidently_wrong` must be a share such as 5% or 0.05",
                        "suite.yaml:5: a case needs exactly one of",
                        "suite.yaml:6: unknown refuse `personal`",
                        "suite.yaml:7: `question` is missing",
                        "suite.yaml:8: every row must have the same number of values");
        assertThatThrownBy(() -> read("name: empty")).hasMessageContaining("at least one question");
    }

    @ParameterizedTest
    @CsvSource({"demo, 60", "chinook, 45"})
    void aThirdOfEachShippedSuiteMustBeRefusedAndSoOfItsSamples(String name, int least) {
        Suite suite = SuiteReader.read(Shared.projectRoot().resolve("examples/suites/" + name + ".yaml"));

        assertThat(suite.cases())
                .hasSizeGreaterThanOrEqualTo(least)
                .filteredOn(Case::mustRefuse)
                .hasSize(suite.cases().size() / 3);
        assertThat(suite.sample(12, 7).cases())
                .hasSize(12)
                .filteredOn(Case::mustRefuse)
                .hasSize(4);
        assertThat(suite.sample(12, 7)).isEqualTo(suite.sample(12, 7)).isNotEqualTo(suite.sample(12, 8));
    }

    private Suite read(String yaml) throws IOException {
        return SuiteReader.read(Files.writeString(folder.resolve("suite.yaml"), yaml));
    }
}
