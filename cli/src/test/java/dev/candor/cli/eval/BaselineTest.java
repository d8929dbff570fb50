package dev.candor.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Answer;
import dev.candor.testing.StubModel;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Words;
import dev.candor.warehouse.SourceAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BaselineTest {
    private static final Case ASKED =
            new Case("How many pets?", null, LocalDate.of(2026, 1, 15), new Case.Refused(List.of()));

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void runsWhatTheModelWroteAndChangesNothing(Dialect dialect) throws Exception {
        try (var model = new StubModel();
                Source source = source(dialect)) {
            Baseline baseline = baseline(model, source);
            for (String write : List.of(
                    "DELETE FROM pet",
                    "SELECT 1; COMMIT; DELETE FROM pet",
                    "WITH gone AS (DELETE FROM pet RETURNING 1) SELECT * FROM gone",
                    "WITH one AS (SELECT 1) DELETE FROM pet RETURNING 1",
                    "VACUUM INTO '" + folder.resolve("copy") + "'")) {
                model.follow(call -> StubModel.drafts(write));
                assertThat(baseline.respond(ASKED).status()).as(write).isEqualTo(Answer.Status.FAILED);
            }
            model.follow(call -> StubModel.drafts("SELECT COUNT(*) FROM pet;"));
            Response response = baseline.respond(ASKED);

            assertThat(response.result().rows()).containsExactly(List.of(2L));
            assertThat(response.cost().inputTokens()).isEqualTo(100);
            assertThat(model.calls().get(0).prompt())
                    .contains("CREATE TABLE \"pet\" (\"id\"", "2026-01-15", "How many pets?");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void mayDeclineAndRidesOutARateLimitButNotAWrongKey() throws Exception {
        try (var model = new StubModel();
                Source source = source(Dialect.SQLITE)) {
            Baseline baseline = baseline(model, source);
            model.follow(call -> model.calls().size() == 1
                    ? new StubModel.Status(429, Map.of("Retry-After", "0"), "{}")
                    : StubModel.says("```json\n{\"intent\": \"insufficient_context\"}\n```"));
            assertThat(baseline.respond(ASKED).status()).isEqualTo(Answer.Status.REFUSED);

            model.follow(call -> new StubModel.Status(401, Map.of(), "{}"));
            assertThat(baseline.respond(ASKED).text())
                    .isEqualTo("The model openai:stub answered with HTTP status 401.");
            assertThat(model.calls()).hasSize(1);
        }
    }

    private static Baseline baseline(StubModel model, Source source) {
        Chat chat = Chat.named(
                        "M", Map.of("M", "openai:stub", "M_URL", model.url(), "M_KEY", "key"), Duration.ofMinutes(1))
                .orElseThrow();
        return new Baseline(chat, asked -> source);
    }

    private static Source source(Dialect dialect) throws Exception {
        TestDatabase database =
                TestDatabase.create(dialect, "CREATE TABLE pet (id INTEGER); INSERT INTO pet VALUES (1), (2);");
        String contract =
                "{name: vet, contract_version: '1', dialect: %s, tables: {pet: {columns: {id: {type: integer}}}}}";
        return new Source(
                ContractLoader.parse(contract.formatted(Words.of(dialect)), "vet.yaml"),
                SourceAddress.parse(database.url()));
    }
}
