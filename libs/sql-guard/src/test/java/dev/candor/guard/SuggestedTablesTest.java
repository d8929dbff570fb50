package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Caller;
import dev.candor.message.Sql;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What an unknown table is taken to mean, among a thousand whose names share their words. */
class SuggestedTablesTest {
    private static final List<String> LAYERS = List.of("dim", "fct", "stg", "mart", "raw");
    private static final List<String> THINGS = List.of(
            "customer order invoice refund product supplier shipment ticket campaign session account payment employee store region review coupon warehouse contract lead"
                    .split(" ", -1));
    private static final List<String> KINDS =
            List.of("daily", "history", "items", "events", "totals", "notes", "v2", "links", "status", "archive");
    private static final List<String> NAMES = LAYERS.stream()
            .flatMap(layer ->
                    THINGS.stream().flatMap(thing -> KINDS.stream().map(kind -> layer + "_" + thing + "_" + kind)))
            .toList();

    private static Contract contract(List<String> tables, List<String> hidden) {
        String entries = tables.stream()
                .map(name -> "  " + name + ": {columns: {id: {type: integer}}}\n")
                .collect(Collectors.joining());
        String roles = "roles: {default: {hide: " + hidden + "}}";
        return Sandbox.contract(
                Dialect.DUCKDB, "name: big\ncontract_version: '1'\ndialect: duckdb\ntables:\n" + entries + roles);
    }

    private static Function<String, List<String>> suggestions(Contract contract) {
        var guard = new Guard(contract);
        Access access = Access.of(contract, Caller.ANONYMOUS).orElseThrow();
        return name -> guard.check(access, Sql.of("SELECT 1 FROM \"" + name + "\""), Set.of())
                .verdict()
                .violations()
                .get(0)
                .didYouMean();
    }

    @Test
    void aSlipOrAFragmentFindsItsTable() {
        List<String> tables = Stream.concat(NAMES.stream(), Stream.of("users", "yearly_budget_by_department"))
                .toList();
        Function<String, List<String>> near = suggestions(contract(tables, List.of()));
        var random = new Random(1);
        for (String name : NAMES) {
            int at = random.nextInt(name.length());
            assertThat(near.apply(name.substring(0, at) + name.substring(at + 1)))
                    .contains(name);
            assertThat(near.apply(name.substring(0, at) + "z" + name.substring(at + 1)))
                    .contains(name);
        }
        assertThat(near.apply("usres")).containsExactly("users");
        assertThat(near.apply("all_active_users")).containsExactly("users");
        assertThat(near.apply("budget")).containsExactly("yearly_budget_by_department");
    }

    @Test
    void hiddenTablesChangeNoSuggestion() {
        List<String> seen =
                NAMES.stream().filter(name -> name.startsWith("dim")).toList();
        List<String> hidden =
                NAMES.stream().filter(name -> !name.startsWith("dim")).toList();
        Function<String, List<String>> withThem = suggestions(contract(NAMES, hidden));
        Function<String, List<String>> withoutThem = suggestions(contract(seen, List.of()));
        for (String name : hidden) {
            assertThat(withThem.apply(name)).isEqualTo(withoutThem.apply(name));
        }
        assertThat(withThem.apply("fct_order_items")).contains("dim_order_items");
    }
}
