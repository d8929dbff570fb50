package dev.candor.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.testing.TestDatabase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabasesTest {
    @TempDir
    Path folder;

    @Test
    void marksAnIntrospectedContractAsTheSuiteSays() throws Exception {
        Contract contract = introspect(List.of("Pet.Chip"), List.of("import"));

        assertThat(contract.name()).isEqualTo("vet");
        assertThat(contract.table("pet").columns().values())
                .filteredOn(Column::sensitive)
                .extracting(Column::name)
                .containsExactly("chip");
        assertThat(contract.table("pet").certified()).isTrue();
        assertThat(contract.table("import").certified()).isFalse();
    }

    @Test
    void stopsAtAMarkOnNothing() {
        assertThatThrownBy(() -> introspect(List.of("pet.chips"), List.of()))
                .hasMessageContainingAll("`pet.chips`, which no source has", "pet.chip");
    }

    private Contract introspect(List<String> sensitive, List<String> uncertified) throws Exception {
        TestDatabase database = TestDatabase.create(
                Dialect.SQLITE,
                "CREATE TABLE pet (id INTEGER PRIMARY KEY, chip TEXT); CREATE TABLE import (line TEXT);");
        Databases.brought(
                new Suite.Data("vet", null, Map.of(), sensitive, uncertified), database.url(), Map.of(), folder);
        return ContractLoader.loadAll(folder).get("vet");
    }
}
