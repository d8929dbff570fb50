package dev.candor.tests.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import dev.candor.tests.Pipeline;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The official Java client, which also checks each result against its tool's output schema. */
@ExtendWith(Doors.Resolver.class)
class McpTest {
    enum Transport {
        HTTP,
        STDIO
    }

    /** A tool, its arguments, and something that its result must hold for the manager of Brazil. */
    private static final String CALLS = """
            ask                   | {"question": "Revenue by country"}                      | "rows":[["Brazil",
            list_contracts        | {}                                                      | "role":"country_manager"
            list_certified_tables | {"contains": "bill"}                                    | "name":"invoice"
            describe_table        | {"table": "account_owner", "contract": null}            | "readable":false
            list_metrics          | {}                                                      | "name":"mrr"
            describe_metric       | {"metric": "revenue"}                                   | "expression":"SUM(invoice.amount)"
            list_dimension_values | {"dimension": "country"}                                | "values":["Brazil"]
            query_metric          | {"metrics": ["seats"], "dimensions": ["country"]}       | "rows":[["Brazil",
            explain_lineage       | {"metric": "arr"}                                       | "built_from":["mrr"]
            run_sql               | {"sql": "SELECT DISTINCT country FROM account"}         | "rows":[["Brazil"]]
            get_answer            | {"run_id": "RUN"}                                       | "status":"answered"
            get_trail             | {"run_id": "RUN"}                                       | "type":"outcome"
            """;

    private final Doors doors;

    McpTest(Doors doors) {
        this.doors = doors;
    }

    @ParameterizedTest
    @EnumSource
    void listsAndCallsEveryTool(Transport transport) {
        Answer earlier = doors.ask("brazil", Doors.BY_COUNTRY);
        List<String[]> calls = CALLS.replace("RUN", earlier.runId())
                .lines()
                .map(line -> line.split(" *\\| ", -1))
                .toList();

        try (McpSyncClient client = connect(transport)) {
            List<Tool> tools = client.listTools().tools();
            assertThat(tools)
                    .map(Tool::name)
                    .containsExactlyInAnyOrderElementsOf(
                            calls.stream().map(call -> call[0]).toList());
            assertThat(tools)
                    .allMatch(tool -> tool.annotations().readOnlyHint()
                            && tool.outputSchema().containsKey("required"));
            for (String[] call : calls) {
                CallToolResult result = call(client, call[0], call[1]);
                assertThat(textOf(result))
                        .as(call[0])
                        .contains(call[2], "\"contract_version\":\"" + earlier.contractVersion());
                assertThat(result.isError()).isFalse();
                assertThat(result.structuredContent()).isInstanceOf(Map.class);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            query_metric    | {"metrics": ["revenu"]}                            | "did_you_mean":["revenue"
            query_metric    | {"metrics": ["revenue"], "dimension": ["country"]} | Did you mean `dimensions`?
            query_metric    | {"metrics": ["revenue"], "limit": "few"}           | limit` must be
            run_sql         | {"sql": "SELECT amont FROM invoice"}               | invoice.amount
            run_sql         | {}                                                 | needs the argument `sql`
            describe_table  | {"table": "invoices"}                              | Did you mean `invoice`?
            describe_table  | {"table": ["invoice"]}                             | `table` must be
            list_metrics    | {"contract": "dmeo"}                               | Did you mean `demo`?
            explain_lineage | {}                                                 | one of `metric` and `table`
            """)
    void anErrorSaysHowToPutItRight(String tool, String arguments, String help) {
        try (McpSyncClient client = connect(Transport.HTTP)) {
            CallToolResult result = call(client, tool, arguments);

            assertThat(result.isError()).isTrue();
            assertThat(textOf(result)).contains(help);
        }
    }

    @Test
    void aRunThatOutlastsTheWaitIsFetchedLaterWithItsDecimalsExact() {
        try (McpSyncClient client = connect(Transport.HTTP)) {
            JsonNode running = Json.read(textOf(call(client, "run_sql", """
                    {"sql": "SELECT name FROM plan WHERE seat_price > $1", "params": [0.12345678901234567891], "wait": 0}""")), JsonNode.class);
            assertThat(running.path("status").asText()).isEqualTo("running");

            assertThat(textOf(call(client, "get_answer", "{\"run_id\": " + running.get("run_id") + "}")))
                    .contains("\"status\":\"answered\"", "[0.12345678901234567891]");
        }
    }

    @Test
    void aPlainHttpClientNeedNotNameTheTypesThatItAccepts() {
        String tools = doors.as("brazil")
                .accept("*/*")
                .contentType("application/json")
                .body("{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"tools/list\"}")
                .post("/mcp")
                .asString();

        assertThat(tools).contains("query_metric");
    }

    private McpSyncClient connect(Transport transport) {
        String url = doors.pipeline().url().toString();
        String token = doors.provider().token("brazil");
        McpClientTransport wire = switch (transport) {
            case HTTP ->
                HttpClientStreamableHttpTransport.builder(url)
                        .httpRequestCustomizer((request, method, uri, body, context) ->
                                request.header("Authorization", "Bearer " + token))
                        .build();
            case STDIO ->
                new StdioClientTransport(
                        ServerParameters.builder(
                                        Shared.projectRoot().resolve("candor").toString())
                                .arg("mcp")
                                .env(Map.of("CANDOR_URL", url, "CANDOR_TOKEN", token))
                                .build(),
                        McpJsonDefaults.getMapper());
        };
        McpSyncClient client = McpClient.sync(wire)
                .initializationTimeout(Pipeline.PATIENCE)
                .requestTimeout(Pipeline.PATIENCE)
                .enableCallToolSchemaCaching(true)
                .build();
        client.initialize();
        client.listTools();
        return client;
    }

    @SuppressWarnings("unchecked") // The client takes arguments as a map.
    private static CallToolResult call(McpSyncClient client, String tool, String arguments) {
        return client.callTool(new CallToolRequest(tool, Json.read(arguments, Map.class), null));
    }

    private static String textOf(CallToolResult result) {
        return ((TextContent) result.content().get(0)).text();
    }
}
