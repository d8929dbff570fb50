package dev.candor.cli.introspect;

import static dev.candor.cli.outline.Drafts.candor;
import static dev.candor.cli.outline.Drafts.check;
import static dev.candor.cli.outline.Drafts.rows;
import static dev.candor.cli.outline.Drafts.sensitive;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.ForeignKey;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.testing.Shared;
import dev.candor.testing.TestDatabase;
import java.io.StringReader;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

class IntrospectionCorpusTest {
    private static final Pattern COPY = Pattern.compile("(?ms)^(COPY [^\\n]*);\\n(.*?)^\\\\\\.$");

    private static TestDatabase pagila() throws Exception {
        var database =
                TestDatabase.create(Dialect.POSTGRESQL, Files.readString(Shared.path("data/pagila/pagila-schema.sql")));
        Matcher copy = COPY.matcher(Files.readString(Shared.path("data/pagila/pagila-data.sql")));
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("SET session_replication_role = replica");
            while (copy.find()) {
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn(copy.group(1), new StringReader(copy.group(2)));
            }
        }
        return database;
    }

    @Test
    void pagilaAnswersAJoinAndWithholdsWhatIsPersonal() throws Exception {
        TestDatabase database = pagila();

        Contract contract = candor("introspect", database.url()).contract();

        assertThat(rows(contract, database.url(), "SELECT count(*) FROM payment JOIN customer USING (customer_id)"))
                .containsExactly(List.of(16_049L));
        assertThat(List.of(
                        "password FROM staff",
                        "email FROM customer",
                        "name FROM customer_list",
                        "manager FROM sales_by_store"))
                .allSatisfy(read -> assertThat(check(contract, Sql.of("SELECT " + read))
                                .verdict()
                                .violations())
                        .extracting(Violation::code)
                        .containsExactly(ViolationCode.PII));
        assertThat(contract.tables().keySet())
                .filteredOn(name -> name.startsWith("payment"))
                .containsExactly("payment");
        assertThat(contract.table("payment").refs())
                .extracting(ForeignKey::toTable)
                .containsExactly("customer", "staff", "rental");
        assertThat(contract.table("film").column("rating").allowed()).containsExactly("G", "PG", "PG-13", "R", "NC-17");
        assertThat(sensitive(contract, "film")).isEmpty();
        assertThat(sensitive(contract, "sales_by_film_category")).isEmpty();
    }

    @Test
    void chinookKeepsItsCatalogueOpen() {
        String file = Shared.path("data/chinook/chinook.sqlite").toString();

        Contract contract = candor("introspect", file).contract();

        assertThat(sensitive(contract, "Customer"))
                .containsExactly("FirstName", "LastName", "Address", "PostalCode", "Phone", "Fax", "Email");
        assertThat(List.of("Track", "Artist", "Genre"))
                .allMatch(table -> sensitive(contract, table).isEmpty());
        assertThat(rows(contract, file, "SELECT count(*) FROM Track JOIN Genre USING (GenreId)"))
                .containsExactly(List.of(3503L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"academic", "broker", "car_dealership", "geography", "restaurants", "yelp"})
    void everyDefogTableCanBeRead(String name) throws Exception {
        var database = TestDatabase.create(
                Dialect.POSTGRESQL, Files.readString(Shared.path("data/defog/databases/" + name + ".sql")));

        Contract contract = candor("introspect", database.url()).contract();

        for (String table : contract.tables().keySet()) {
            assertThat(rows(contract, database.url(), "SELECT * FROM " + table))
                    .isNotEmpty()
                    .allSatisfy(row -> assertThat(row)
                            .noneMatch(cell -> String.valueOf(cell).matches("\\S+@\\S+\\.\\w+")));
        }
    }
}
