package dev.candor.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Dialect;
import dev.candor.guard.Guard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
    private static final String CONTRACT = """
            name: flights
            contract_version: "1"
            dialect: DIALECT
            tables:
              airport: {primary_key: [id], columns: {id: {type: integer}, city: {type: text}}}
              flight:
                columns:
                  id: {type: integer}
                  origin: {type: integer, ref: airport.id}
                  target: {type: integer, ref: airport.id}
                  day: {type: date}
                  code: {type: text}
              crew: {columns: {flight_id: {type: integer, ref: flight.id}, rank: {type: text}}}
            dimensions:
              city: {column: airport.city}
              origin: {column: airport.city, via: [flight.origin]}
              rank: {column: crew.rank}
              any_rank: {column: crew.rank, via: [crew.flight_id]}
            metrics:
              flights: {table: flight, expr: COUNT(*), time: day, dimensions: [origin]}
              airports: {table: airport, expr: COUNT(*)}
              total: {expr: flights, cumulative: all}
              tried: {%s}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            table: flight, expr: COUNT(*), dimensions: [city]     | dimensions | Several paths lead from flight
            table: flight, expr: COUNT(*), dimensions: [rank]     | dimensions | No many-to-one refs lead
            table: flight, expr: COUNT(*), dimensions: [any_rank] | dimensions | needs a `primary_key`
            table: flight, expr: COUNT(crew.rank)                 | expr       | crew
            table: flight, expr: COUNT(orign)                     | expr       | origin
            table: flight, expr: SUM(airport.id), via: [origin]   | expr       | again for each row of flight
            table: flight, expr: id                               | expr       | must aggregate
            table: flight, expr: SUM(id) + id                     | expr       | must aggregate
            table: flight, expr: MAX(code)                        | expr       | a number
            table: flight, expr: COUNT(*), filter: COUNT(*) > 1   | filter     | cannot aggregate
            expr: tried + 1                                       | expr       | tried > tried
            expr: flihgts * 2                                     | expr       | Did you mean flights?
            expr: flights +                                       | expr       | The formula ends
            expr: SUM(flights)                                    | expr       | needs a `table`
            expr: "prior(flights, fortnight)"                     | expr       | a period such as
            expr: "prior(airports, month)"                        | expr       | has no `time`
            expr: total, cumulative: year                         | cumulative | cannot be accumulated
            """)
    void saysWhatIsWrongAndWhere(String metric, String key, String words) {
        assertThat(problems(metric)).singleElement().satisfies(problem -> {
            assertThat(problem.keys()).containsExactly("metrics", "tried", key);
            assertThat(problem.message()).contains(words);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "table: flight, expr: COUNT(DISTINCT airport.city), via: [flight.target]",
                "table: airport, expr: COUNT(*), dimensions: [city]",
                "expr: '-abs(coalesce(flights, 0) - prior(total, 14 days)) / nullif(flights, 1.5)'"
            })
    void accepts(String metric) {
        assertThat(problems(metric)).isEmpty();
    }

    @Test
    void refusesAFormulaThatNestsWithoutEnd() {
        assertThat(problems("expr: '" + "(".repeat(5000) + "flights'"))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("more than 400"));
    }

    private static List<ContractProblem> problems(String metric) {
        Contract contract = Source.contract(CONTRACT.formatted(metric), Dialect.POSTGRESQL);
        return new Metrics(new Guard(contract), contract).problems();
    }
}
