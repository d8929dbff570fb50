package dev.candor.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiringTest {
    private final Wiring wiring = new Wiring(Secrets.generate(), Ports.free());

    @ParameterizedTest
    @CsvSource({
        "CANDOR_MODEL_KEY, PLANNER AUTHOR",
        "CANDOR_SECOND_MODEL_URL, PLANNER AUTHOR",
        "OPENAI_API_KEY, PLANNER AUTHOR",
        "ANTHROPIC_API_KEY, PLANNER AUTHOR",
        "CANDOR_OBJECTIVE, PLANNER",
        "CANDOR_SOURCE_SHOP_PASSWORD, ANSWERER",
        "CANDOR_EVIDENCE_PASSWORD, SINK",
        "CANDOR_CHAIN_KEY, SINK",
        "CANDOR_SINK_TOKEN, SINK GATEWAY",
        "CANDOR_OIDC_ISSUER, GATEWAY",
        "CANDOR_API_KEYS, GATEWAY",
        "CANDOR_CONTRACTS, PLANNER AUTHOR CRITIC ANSWERER GATEWAY",
        "CANDOR_ANYTHING_ELSE, PLANNER AUTHOR CRITIC ANSWERER SINK GATEWAY"
    })
    void eachVariableReachesOnlyTheServicesThatNeedIt(String variable, String services) {
        Stream<String> reached = Stream.of(Part.values())
                .filter(Part::isService)
                .filter(part -> wiring.variablesOf(part, Map.of(variable, "x")).containsKey(variable))
                .map(Part::name);

        assertThat(reached).containsExactly(services.split(" "));
    }

    @Test
    void noVariableTakesAServiceOffLoopbackOrToAnotherBroker() {
        var given = Map.of("QUARKUS_HTTP_HOST", "0.0.0.0", "CANDOR_KAFKA_BOOTSTRAP", "production:9092");

        assertThat(wiring.variablesOf(Part.GATEWAY, given))
                .containsEntry("QUARKUS_HTTP_HOST", "127.0.0.1")
                .containsEntry("CANDOR_KAFKA_BOOTSTRAP", wiring.ports().address(Part.BROKER));
    }
}
