package dev.candor.model.context;

import static dev.candor.model.context.Audiences.TODAY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetrieverTest {
    private static final String CLINIC = """
            name: clinic
            contract_version: '1'
            dialect: duckdb
            roles:
              default: {}
              porter: {when: {groups: porters}, hide: [x2]}
            metrics:
              doses: {table: x2, expr: COUNT(*), when_to_use: Volume., when_not_to_use: Never.}
              weekly_load: {expr: doses / 52, synonyms: [throughput], when_to_use: Planning., when_not_to_use: Never.}
            glossary:
              - {term: rounds, meaning: The morning visits.}
            tables:
              physician: {primary_key: [id], columns: {id: {type: int}, ward: {type: text, allowed: [Oncology]}}}
              x1: {primary_key: [id], columns: {id: {type: int}, p: {type: int, ref: physician.id}}}
              x2: {columns: {a: {type: int, ref: x1.id}, b: {type: int, ref: medicine.id}}}
              medicine: {primary_key: [id], columns: {id: {type: int}}}
              raw_scans: {trust: uncertified, columns: {id: {type: int}}}
            """;

    private final Contract contract = ContractLoader.parse(
            CLINIC
                    + IntStream.range(0, 400)
                            .mapToObj(
                                    "  ledger_%d: {purpose: Freight invoices for a port., columns: {amount: {type: numeric}}}\n"
                                            ::formatted)
                            .collect(Collectors.joining()),
            "clinic.yaml");

    @Test
    void addsTheTablesThatJoinThoseAskedFor() {
        Briefing briefing = byKeywords("anyone", "Freight invoices by physician and medicine", List.of());

        assertThat(briefing.tables())
                .contains("physician", "x1", "x2", "medicine")
                .hasSizeLessThan(400);
        assertThat(briefing.estimatedTokens()).isLessThanOrEqualTo(Briefer.BUDGET_TOKENS);
        assertThat(briefing.stable()).contains("DuckDB").doesNotContain("CREATE TABLE");
    }

    @Test
    void findsTheVocabularyWithWhatItRestsOn() {
        Briefing briefing = byKeywords("anyone", "Throughput during rounds, from the raw scans", List.of());

        assertThat(briefing.metrics()).containsExactly("weekly_load", "doses");
        assertThat(briefing.tables()).contains("x2");
        assertThat(briefing.particular()).contains("- rounds: The morning visits.", "cannot be queried\n- raw_scans");
    }

    @Test
    void findsATableByAValueInIt() {
        assertThat(byKeywords("anyone", "Who works in oncology?", List.of()).tables())
                .first()
                .isEqualTo("physician");
    }

    @Test
    void describesRequiredTablesUnlessHiddenOrUnknown() {
        Briefing briefing = byKeywords("porters", "???", List.of("ledger_77", "x2", "invented"));

        assertThat(briefing.tables()).containsExactly("ledger_77");
        assertThat(Audiences.text(briefing)).doesNotContain("x2");
    }

    @Test
    void takesTheLongestQuestion() {
        String question =
                IntStream.range(0, 10_000).mapToObj(n -> "w" + n).collect(Collectors.joining(" ", "medicine ", ""));

        assertThat(byKeywords("anyone", question, List.of()).tables()).contains("medicine");
    }

    @Test
    void findsATableByMeaning() {
        assumeTrue(Embedder.shared().isPresent(), "Skipped: the embedding model cannot be had.");
        var briefer = new Briefer(contract, null);
        Audience audience = Audiences.of(contract, "anyone");

        assertThat(briefer.brief(audience, "How many doctors are there?", TODAY, List.of())
                        .tables())
                .contains("physician");
        assertThat(briefer.brief(audience, "🙂", TODAY, List.of()).particular()).contains("Today is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"How much time off did workers take?", "What is it?", "12345", "🙂"})
    void fillsTheBriefingHoweverUnlikeTheQuestionIs(String question) {
        assumeTrue(Embedder.shared().isPresent(), "Skipped: the embedding model cannot be had.");

        Briefing briefing =
                new Briefer(contract, null).brief(Audiences.of(contract, "anyone"), question, TODAY, List.of());

        assertThat(briefing.tables()).hasSizeGreaterThan(100);
    }

    @Test
    void ranksTheSameWhateverWasAskedBefore() {
        assumeTrue(Embedder.shared().isPresent(), "Skipped: the embedding model cannot be had.");
        var briefer = new Briefer(contract, null);
        Audience audience = Audiences.of(contract, "anyone");

        List<String> first = briefer.brief(audience, "Drugs", TODAY, List.of()).tables();
        briefer.brief(audience, "Which doctors give drugs to sailors?", TODAY, List.of());

        assertThat(first).first().isEqualTo("medicine");
        assertThat(briefer.brief(audience, "Drugs", TODAY, List.of()).tables()).isEqualTo(first);
    }

    @Test
    void keepsNoDownloadThatIsNotTheModel(@TempDir Path caches) throws IOException {
        var requests = new AtomicInteger();
        HttpServer hub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        hub.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("<html>Sign in to the proxy</html>".getBytes(UTF_8));
            exchange.close();
        });
        hub.start();
        URI url = URI.create("http://localhost:" + hub.getAddress().getPort() + "/");
        try {
            assertThat(Embedder.load(Map.of(Embedder.FOLDER_VARIABLE, "off"), url))
                    .isEmpty();
            assertThat(Embedder.load(Map.of(Embedder.FOLDER_VARIABLE, caches.toString()), url))
                    .isEmpty();
            assertThat(requests).hasValue(0);
            assertThat(Embedder.load(Map.of("XDG_CACHE_HOME", caches.toString()), url))
                    .isEmpty();
            assertThat(requests).hasValue(1);
        } finally {
            hub.stop(0);
        }
        try (Stream<Path> files = Files.walk(caches)) {
            assertThat(files.filter(Files::isRegularFile)).isEmpty();
        }
    }

    private Briefing byKeywords(String group, String question, List<String> required) {
        return new Briefer(contract, null, Optional::empty)
                .brief(Audiences.of(contract, group), question, TODAY, required);
    }
}
