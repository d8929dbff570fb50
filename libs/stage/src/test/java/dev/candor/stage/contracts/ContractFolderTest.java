package dev.candor.stage.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.metrics.ContractChecks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractFolderTest {
    @TempDir
    Path path;

    @Test
    void anEditTakesEffectOnlyOnceTheFileHasStoodStill() throws IOException {
        write("1", "id");
        var folder = new ContractFolder(path, ContractChecks.ALL);
        write("22", "id");

        folder.refresh();
        assertThat(folder.byName().get("shop").version()).startsWith("1+");
        folder.refresh();
        assertThat(folder.byName().get("shop").version()).startsWith("22+");
        assertThat(folder.isOutdated("shop")).isFalse();
    }

    @Test
    void aBrokenEditLeavesTheLastGoodVersionInForce() throws IOException {
        write("1", "id");
        var folder = new ContractFolder(path, ContractChecks.ALL);
        write("22", "idd");

        folder.refresh();
        folder.refresh();

        assertThat(folder.byName().get("shop").version()).startsWith("1+");
        assertThat(folder.isOutdated("shop")).isTrue();
        assertThat(folder.brokenFiles()).isOne();
        assertThat(folder.anyUnloaded()).isFalse();
    }

    @Test
    void aRemovedContractIsNoLongerServed() throws IOException {
        write("1", "id");
        var folder = new ContractFolder(path, ContractChecks.ALL);
        Files.delete(path.resolve("shop.yaml"));

        folder.refresh();
        folder.refresh();

        assertThat(folder.byName()).isEmpty();
    }

    private void write(String version, String sensitive) throws IOException {
        Files.writeString(path.resolve("shop.yaml"), """
                name: shop
                contract_version: %s
                dialect: sqlite
                tables: {sale: {sensitive: [%s], columns: {id: {type: integer}}}}
                """.formatted(version, sensitive));
    }
}
