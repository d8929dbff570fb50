package dev.candor.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Dialect;
import dev.candor.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgresql://ada:p%40ss+1@db:5433/Shop-2?sslmode=require | //db:5433/Shop-2?sslmode=require | ada | p@ss+1 | shop_2
            postgres://ada:a@b/c#d?@db/shop                          | //db/shop                | ada | a@b/c#d? | shop
            jdbc:postgresql://db/shop?user=ada@corp&password=a+b     | //db/shop                | ada@corp | a b | shop
            postgresql+psycopg://[::1]:5,b/2024?connect_timeout=3    | //[::1]:5,b/2024?connectTimeout=3 | | | source_2024
            jdbc:postgresql:caf%C3%A9                                | //localhost/caf%C3%A9    |     |        | cafe
            postgresql://db                                          | //db/                    |     |        | source
            """)
    void movesTheLoginOutOfTheUrl(String url, String location, String user, String password, String name) {
        SourceAddress address = SourceAddress.parse(url);

        assertThat(address)
                .isEqualTo(new SourceAddress(Dialect.POSTGRESQL, "jdbc:postgresql:" + location, user, password));
        assertThat(address.name()).isEqualTo(name);
        assertThat(address).hasToString("a postgresql source");
        assertThat(SourceAddress.fromEnvironment("my-shop", address.environment("my-shop")))
                .contains(address);
    }

    @ParameterizedTest
    @CsvSource({
        "file:///my%20shop/a+b.db, /my shop/a+b.db",
        "file:/100%/shop.db, /100%/shop.db",
        "/my%20shop.db, /my%20shop.db"
    })
    void decodesOnlyTheEscapesOfAFileUri(String location, String path) {
        assertThat(SourceAddress.parse("jdbc:sqlite:" + location).jdbcUrl()).isEqualTo("jdbc:sqlite:" + path);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "mysql://a:hunter2@db/shop",
                "postgresql://a:hunter2%@db/shop",
                "postgresql://a:hunter2/shop",
                "postgresql://a:hunter2@db:99999/shop",
                "postgresql://db/a/b?password=hunter2",
                "host=db password=hunter2",
                "jdbc:sqlite::memory:",
                "jdbc:duckdb:md:shop?token=hunter2",
                "jdbc:duckdb:a.db;access_mode=hunter2",
                "a\0hunter2"
            })
    void refusesBadInputWithoutRepeatingIt(String source) {
        assertThatThrownBy(() -> SourceAddress.parse(source))
                .isExactlyInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(".")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "DUCKDB"})
    void tellsFilesApartByContent(Dialect dialect, @TempDir Path folder) throws Exception {
        String url = TestDatabase.create(dialect, Sources.SHOP).url();
        Path file = Files.copy(DatabaseFile.of(SourceAddress.parse(url)).path(), folder.resolve("My shop #1.db"));

        SourceAddress address = SourceAddress.parse(file.toString());

        assertThat(address.dialect()).isEqualTo(dialect);
        assertThat(address.name()).isEqualTo("my_shop_1");
        assertThat(Warehouse.schemaOf(address).tables())
                .extracting(SourceTable::name)
                .containsExactly("sale");
    }

    @Test
    void variablesWinOverTheUrl() {
        var env =
                Map.of("CANDOR_SOURCE_SHOP_URL", "postgresql://ada:old@db/shop", "CANDOR_SOURCE_SHOP_PASSWORD", "new");

        assertThat(SourceAddress.fromEnvironment("shop", env))
                .contains(new SourceAddress(Dialect.POSTGRESQL, "jdbc:postgresql://db/shop", "ada", "new"));
        assertThat(SourceAddress.fromEnvironment("other", env)).isEmpty();
    }
}
