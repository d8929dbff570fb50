package dev.candor.cli.outline;

import static dev.candor.cli.outline.PublishedSchemas.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractException;
import dev.candor.contract.load.ContractLoader;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The contracts' JSON Schema passes what the loader takes, and faults what it does not. */
class EditorSupportTest {
    private static final String SOUND = """
            name: shop
            contract_version: 1.10
            dialect: postgresql-18
            limits: {max_rows: 50}
            tables:
              sale:
                trust: certified
                sensitive: email
                columns:
                  email:
                  day: {type: date, nullable: false}
                  code: {type: text, allowed: [NO, 007, 2024-01-01]}
            metrics:
              sales: {table: sale, expr: COUNT(*), time: day, cumulative: 30 days}
            verified_queries:
              - {questions: Sales, sql: SELECT 1, waive: fan_out}
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local-stack/src/main/resources/dev/candor/demo/demo.yaml",
                "libs/sql-guard/src/test/resources/dev/candor/guard/parcels.yaml",
            })
    void passesTheProjectsContracts(String file) throws IOException {
        assertThat(faultsOf("contract", Files.readString(Shared.projectRoot().resolve(file))))
                .isEmpty();
    }

    @Test
    void passesTheSharedExamples() throws IOException {
        String head = "name: fragments\ncontract_version: 1\ndialect: postgresql\n";

        assertThat(faultsOf("contract", Files.readString(Shared.path("examples/chinook.yaml"))))
                .isEmpty();
        assertThat(faultsOf("contract", head + Files.readString(Shared.path("examples/more-keys.yaml"))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sensitive:         | sensitve:
            name: shop         | name: my shop
            name: shop         | description: shop
            postgresql-18      | mysql
            max_rows: 50       | max_rows: 100001
            trust: certified   | trust: trusted
            nullable: false    | nullable: never
            nullable: false    | sensitive: true
            nullable: false    | ref: sale
            30 days            | 30 moons
            cumulative: 30 days | at: start
            waive: fan_out     | waive: pii
            sql: SELECT 1      | owner: sales
            """)
    void faultsWhatTheLoaderFaults(String sound, String broken) {
        String faulty = SOUND.replace(sound, broken);

        assertThat(faultsOf("contract", faulty)).isNotEmpty();
        assertThatThrownBy(() -> ContractLoader.parse(faulty, "shop.yaml")).isInstanceOf(ContractException.class);
    }

    @Test
    void passesTheLoadersShorthands() {
        assertThat(ContractLoader.parse(SOUND, "shop.yaml").name()).isEqualTo("shop");
        assertThat(faultsOf("contract", SOUND)).isEmpty();
    }

    @Test
    void aWrittenContractLeadsAnEditorToTheSchema() {
        System.setProperty("candor.home", "/opt/my candor");
        try {
            assertThat(new Outline("shop", Dialect.SQLITE, "").yaml())
                    .startsWith(
                            "# yaml-language-server: $schema=file:///opt/my%20candor/schemas/contract.schema.json\n");
        } finally {
            System.clearProperty("candor.home");
        }
    }
}
