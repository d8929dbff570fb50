package dev.candor.tests.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import dev.candor.trail.RunPage;
import dev.candor.trail.RunSummary;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Bookshop.Resolver.class)
class SinkApiTest {
    private final Pipeline pipeline;
    private final Sink sink;

    SinkApiTest(Bookshop shop) throws IOException {
        pipeline = shop.pipeline();
        sink = Sink.of(pipeline);
    }

    @ParameterizedTest
    @CsvSource({
        "GET,/runs/r",
        "GET,/trails",
        "GET,/trails/export",
        "GET,/gaps",
        "GET,/dead-letters",
        "POST,/verification"
    })
    void nothingIsServedWithoutTheToken(String method, String path) throws Exception {
        assertThat(sink.send(method, path, "a-guess").statusCode()).isEqualTo(401);
    }

    @ParameterizedTest
    @CsvSource({
        "/runs/unknown, 404, No run",
        "/runs/%00/trail, 404, No run",
        "/trails?from=yesterday, 400, from must be a date",
        "/trails?status=denied, 400, 'answered, refused or failed'",
        "/trails?limit=1001, 400, from 1 to 1000",
        "/trails/export?cursor=x, 400, cursor must be",
        "/trails?caller=%00&before=%2B99999-01-01&status=, 200, '\"runs\":[]'"
    })
    void oddRequestsGetAClearReply(String path, int status, String words) throws Exception {
        var response = sink.get(path);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(words);
    }

    @Test
    void aRunIsFoundByTheColumnThatItRead() throws Exception {
        Answer answer = pipeline.ask(Map.of("contract", "sqlite", "sql", "SELECT MAX(rating) AS best FROM sale"));
        pipeline.trail(answer.runId());

        assertThat(sink.get("/trails?column=Sale.Rating&status=answered&from=2020-01-01", RunPage.class)
                        .runs())
                .extracting(RunSummary::runId)
                .contains(answer.runId());
        assertThat(sink.get("/trails?column=Sale.Rating&before=2020-01-01", RunPage.class)
                        .runs())
                .isEmpty();
    }

    @Test
    void theDelayIsMeasured() throws Exception {
        assertThat(sink.get("/q/metrics").body())
                .contains("candor_evidence_delay_seconds", "candor_evidence_backlog", "candor_evidence_entries_total");
    }
}
