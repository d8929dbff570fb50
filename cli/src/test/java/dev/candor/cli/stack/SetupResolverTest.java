package dev.candor.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.stack.StateFolder;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupResolverTest {
    private static final String CONTRACT = """
            name: shop
            contract_version: "1"
            dialect: %s
            tables: {sale: {columns: {id: {type: integer}}}}
            """;

    private final List<String> said = new ArrayList<>();

    @TempDir
    Path folder;

    private static String source(Dialect dialect) throws Exception {
        return TestDatabase.create(dialect, "CREATE TABLE sale (id INTEGER PRIMARY KEY)")
                .url();
    }

    private Path contract(String dialect) throws IOException {
        return Files.writeString(folder.resolve("shop.yaml"), CONTRACT.formatted(dialect));
    }

    private static Request request(Path contracts, String... sources) {
        return new Request(contracts, List.of(sources), false, null);
    }

    private Setup resolve(Setup earlier, Map<String, String> variables, Request request) throws IOException {
        var state = new StateFolder(folder.resolve("state"));
        state.write(Setup.FILE, new SetupResolver(earlier, variables, state, said::add).resolve(request));
        return state.read(Setup.FILE, Setup.class).orElseThrow();
    }

    @Test
    void plainUpServesWhatWasGivenBeforeButNotItsModel() throws Exception {
        Setup first = resolve(
                Setup.DEMO, Map.of("CANDOR_MODEL", "openai:m"), request(contract("sqlite"), source(Dialect.SQLITE)));

        Setup again = resolve(first, Map.of(), Request.AS_BEFORE);

        assertThat(again).isEqualTo(new Setup(first.contracts(), first.sources(), Map.of()));
        assertThat(again.settings(null).variables()).containsOnlyKeys("CANDOR_SOURCE_SHOP_URL");
        assertThat(resolve(again, Map.of(), new Request(null, List.of(), true, null)))
                .isEqualTo(Setup.DEMO);
    }

    @Test
    void aVariableReplacesAGivenSourceOnlyWhenItChanges() throws Exception {
        String given = source(Dialect.SQLITE);
        String newer = source(Dialect.SQLITE);
        var variables = Map.of("CANDOR_SOURCE_SHOP_URL", source(Dialect.SQLITE));
        Setup first = resolve(Setup.DEMO, variables, request(contract("sqlite"), "shop=" + given));

        assertThat(resolve(first, variables, Request.AS_BEFORE).sources()).containsValue(SourceAddress.parse(given));
        assertThat(resolve(first, Map.of("CANDOR_SOURCE_SHOP_URL", newer), Request.AS_BEFORE)
                        .sources())
                .containsValue(SourceAddress.parse(newer));
    }

    @Test
    void aNewUrlDoesNotGetTheOldPassword() throws Exception {
        Setup first = resolve(
                Setup.DEMO,
                Map.of("CANDOR_SOURCE_SHOP_PASSWORD", "hunter2"),
                request(contract("postgresql"), source(Dialect.POSTGRESQL)));

        Setup moved = resolve(first, Map.of("CANDOR_SOURCE_SHOP_URL", source(Dialect.POSTGRESQL)), Request.AS_BEFORE);

        assertThat(first.settings(null).variables()).containsValue("hunter2");
        assertThat(moved.settings(null).variables()).doesNotContainValue("hunter2");
    }

    @Test
    void aSourceWithNoContractGetsOneThatIsNeverOverwritten() throws Exception {
        Request request =
                request(contract("sqlite"), "shop=" + source(Dialect.SQLITE), "stock=" + source(Dialect.SQLITE));
        resolve(Setup.DEMO, Map.of(), request);
        Path written = folder.resolve("state/contracts/stock.yaml");
        String edited = "# Reviewed.\n" + Files.readString(written);
        Files.writeString(written, edited);

        Setup setup = resolve(Setup.DEMO, Map.of(), request);

        assertThat(written).hasContent(edited);
        assertThat(said).anyMatch(line -> line.startsWith("Wrote the contract") && line.contains("stock.yaml"));
        assertThat(ContractLoader.loadAll(Path.of(setup.contracts()))).containsOnlyKeys("shop", "stock");
    }

    @Test
    void anUnreadableSourceIsAnErrorWhenGivenAndAWarningWhenRemembered() throws Exception {
        Path contract = contract("postgresql");
        String missing = source(Dialect.POSTGRESQL).replace("/test_", "/no_");
        var remembered = new Setup(contract.toString(), Map.of("shop", SourceAddress.parse(missing)), Map.of());

        assertThatThrownBy(() -> resolve(Setup.DEMO, Map.of(), request(contract, missing)))
                .hasMessageStartingWith("Source `shop`: ");
        assertThat(resolve(remembered, Map.of(), Request.AS_BEFORE)).isEqualTo(remembered);
        assertThat(said).singleElement().asString().startsWith("Warning: Source `shop`: ");
    }

    @Test
    void aContractNeedsASource() {
        assertThatThrownBy(() -> resolve(Setup.DEMO, Map.of(), request(contract("sqlite"))))
                .hasMessageStartingWith("The contract `shop` has no source");
    }

    @Test
    void aProviderKeyIsTakenOnlyWithAModel() {
        assertThat(UserVariables.from(Map.of("OPENAI_API_KEY", "k", "CANDOR_TOKEN", "t", "PATH", "/bin")))
                .isEmpty();
        assertThat(UserVariables.from(Map.of("OPENAI_API_KEY", "k", "CANDOR_MODEL", "openai:m")))
                .hasSize(2);
    }
}
