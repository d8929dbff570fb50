package dev.candor.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.load.ContractLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefGraphTest {
    private static final RefGraph GRAPH = new RefGraph(ContractLoader.parse("""
            name: flights
            contract_version: 1
            dialect: duckdb
            tables:
              airport: {columns: {id: {}, hub: {ref: airport.id}}}
              flight: {columns: {id: {}, origin: {ref: airport.id}, destination: {ref: airport.id}}}
              tag: {columns: {id: {}}}
              flight_tag: {columns: {flight_id: {ref: flight.id}, tag_id: {ref: tag.id}}}
            """, "flights.yaml"));

    @Test
    void findsEachPathUntilOneIsNamed() {
        assertThat(GRAPH.paths("flight", "airport", List.of())).hasToString("[[flight.origin], [flight.destination]]");
        assertThat(GRAPH.paths("flight", "airport", List.of(new ColumnRef("flight", "origin"))))
                .hasToString("[[flight.origin]]");
    }

    @Test
    void crossesABridgeOrALoopOnlyWhenNamed() {
        assertThat(GRAPH.paths("flight", "tag", List.of())).isEmpty();
        assertThat(GRAPH.paths("flight", "tag", List.of(new ColumnRef("flight_tag", "flight_id"))))
                .hasToString("[[flight_tag.flight_id, flight_tag.tag_id]]");
        assertThat(GRAPH.paths("airport", "airport", List.of(new ColumnRef("airport", "hub"))))
                .hasToString("[[airport.hub]]");
    }
}
