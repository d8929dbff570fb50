package dev.candor.model.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.message.Event;
import dev.candor.message.Failure;
import dev.candor.provider.Endpoint;
import dev.candor.provider.Provider;
import dev.candor.stage.RunFault;
import dev.candor.stage.Trail;
import dev.candor.testing.StubModel;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import org.jboss.logmanager.handlers.QueueHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each provider's real client against a stub, over real HTTP. */
class ModelTest {
    private static final String PLAN = "{\"decision\": \"sql\"}";
    private static final ReplyForm<String> FORM = new ReplyForm<>(
            "plan",
            JsonObjectSchema.builder()
                    .addStringProperty("decision")
                    .required("decision")
                    .build(),
            json -> json.path("decision").asText());
    private static final Duration PATIENT = Duration.ofSeconds(60);

    private final List<Event.ModelTurn> turns = new CopyOnWriteArrayList<>();
    private final Trail trail = new Trail() {
        @Override
        public String runId() {
            return "run-7";
        }

        @Override
        public void record(Event event) {
            turns.add((Event.ModelTurn) event);
        }

        @Override
        public void flush() {}
    };
    private StubModel stub;

    @BeforeEach
    void startStub() throws IOException {
        stub = new StubModel();
    }

    @AfterEach
    void stopStub() {
        stub.close();
    }

    @ParameterizedTest
    @EnumSource
    void recordsMeasuredTokensAndLeavesOutMissingOnes(Provider provider) {
        replyInTurn(StubModel.says(PLAN), new StubModel.Text(PLAN, true, false));

        assertThat(ask(provider, PATIENT)).isEqualTo("sql");
        assertThat(ask(provider, PATIENT)).isEqualTo("sql");

        assertThat(turns).extracting(Event.ModelTurn::inputTokens).containsExactly(100, null);
        assertThat(stub.calls().get(0).prompt()).contains("braces {stay} {#text}");
        assertThat(stub.calls().get(0).body().findValue("temperature").asDouble(-1))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```json\n{\"decision\": \"sql\"}\n```",
                "<think>Maybe {\"decision\": \"refuse\"}, or {a, b}</think>{\"decision\": \"sql\"}",
                "First {\"decision\": \"refuse\"}, but no {\nso: {\"decision\": \"sql\", \"why\": {\"decision\": \"x\"}} Done {}"
            })
    void findsTheJsonAmongOtherText(String reply) {
        replyInTurn(StubModel.says(reply));

        assertThat(ask(Provider.OPENAI, PATIENT)).isEqualTo("sql");
        assertThat(stub.calls()).singleElement().matches(StubModel.Call::wantsPlan);
    }

    @Test
    void theLogOfARejectedCallNamesItsRun() {
        var logged = new QueueHandler();
        Logger log = Logger.getLogger(ProviderLine.class.getName());
        log.addHandler(logged);
        stub.follow(call -> new StubModel.Status(400, Map.of(), "{}"));
        try {
            assertUnavailable(() -> ask(Provider.OPENAI, PATIENT), "rejected the request");
        } finally {
            log.removeHandler(logged);
        }

        assertThat(logged.getQueue()).extracting(line -> line.getMdc("run_id")).containsExactly("run-7");
    }

    @ParameterizedTest
    @EnumSource
    void aReplyThatWasCutOffIsNoReply(Provider provider) {
        stub.follow(call -> new StubModel.Text(PLAN, false, true));

        assertUnavailable(() -> ask(provider, PATIENT), "cut off");
        assertThat(turns).hasSize(2).allMatch(turn -> turn.issued() == null);
    }

    @ParameterizedTest
    @EnumSource
    void waitsAsLongAsARateLimitAsks(Provider provider) {
        replyInTurn(new StubModel.Status(429, Map.of("Retry-After", "1"), "{}"), StubModel.says(PLAN));
        Instant start = Instant.now();

        assertThat(ask(provider, PATIENT)).isEqualTo("sql");
        assertThat(Duration.between(start, Instant.now())).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void doesNotWaitForARateLimitPastItsPatience() {
        replyInTurn(new StubModel.Status(429, Map.of("Retry-After", "3600"), "{}"));

        assertUnavailable(() -> ask(Provider.OPENAI, PATIENT), "limiting the rate");
    }

    @ParameterizedTest
    @EnumSource
    void ridesOutServerErrorsAndThenGivesUp(Provider provider) {
        replyInTurn(new StubModel.Status(503, Map.of(), ""), StubModel.says(PLAN));
        assertThat(ask(provider, PATIENT)).isEqualTo("sql");

        stub.follow(call -> new StubModel.Status(500, Map.of(), "{}"));
        assertUnavailable(() -> ask(provider, Duration.ofMillis(100)), "HTTP 500");
    }

    @ParameterizedTest
    @EnumSource
    void aBadKeyFailsAtOnceAndIsNotRepeated(Provider provider) {
        replyInTurn(new StubModel.Status(401, Map.of(), "{\"error\": \"secret-key is wrong\"}"));

        assertThatThrownBy(() -> ask(provider, PATIENT))
                .hasMessageContaining("CANDOR_MODEL_KEY")
                .hasMessageNotContaining("secret-key");
        assertThat(stub.calls()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void aModelThatHangsTimesOut(Provider provider) {
        stub.follow(call -> {
            Thread.sleep(60_000);
            return StubModel.says(PLAN);
        });

        assertUnavailable(() -> ask(provider, Duration.ofMillis(300), Duration.ZERO), "did not reply");
    }

    @ParameterizedTest
    @EnumSource
    void aModelThatRefusesConnectionsIsAnOutageThatIsWaitedOut(Provider provider) {
        var endpoint = new Endpoint(provider, "small", stub.url(), "secret-key");
        var model = new Model(endpoint, new ProviderLine(endpoint, PATIENT, 100, Duration.ofMillis(500)));
        stub.close();
        Instant start = Instant.now();

        assertUnavailable(
                () -> model.ask(Conversation.of("Plan.", "Anything"), FORM, trail, null)
                        .await()
                        .indefinitely(),
                "cannot be reached");
        assertThat(Duration.between(start, Instant.now())).isGreaterThanOrEqualTo(Duration.ofMillis(500));
    }

    @ParameterizedTest
    @EnumSource
    void manyRunsWaitOnAModelAtOnce(Provider provider) throws Exception {
        int runs = 120;
        var allArrived = new CountDownLatch(runs);
        stub.follow(call -> {
            allArrived.countDown();
            return allArrived.await(30, TimeUnit.SECONDS)
                    ? StubModel.says(PLAN)
                    : new StubModel.Status(400, Map.of(), "{}");
        });
        var endpoint = new Endpoint(provider, "small", stub.url(), "secret-key");
        var model = new Model(endpoint, new ProviderLine(endpoint, PATIENT, 100, PATIENT));
        Callable<String> asking = () -> model.ask(Conversation.of("Plan.", "Anything"), FORM, trail, null)
                .await()
                .indefinitely();

        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<String> reply : threads.invokeAll(Collections.nCopies(runs, asking))) {
            assertThat(reply.get()).isEqualTo("sql");
        }
        threads.shutdown();
    }

    @Test
    void dropsTheTemperatureForAModelThatTakesNone() {
        stub.follow(call -> call.body().has("temperature")
                ? new StubModel.Status(400, Map.of(), "{\"error\": {\"param\": \"temperature\"}}")
                : StubModel.says(PLAN));

        assertThat(ask(Provider.OPENAI, PATIENT)).isEqualTo("sql");
    }

    private void replyInTurn(StubModel.Reply... replies) {
        var next = new ConcurrentLinkedQueue<>(List.of(replies));
        stub.follow(call -> next.remove());
    }

    private String ask(Provider provider, Duration patience) {
        return ask(provider, PATIENT, patience);
    }

    private String ask(Provider provider, Duration timeout, Duration patience) {
        var endpoint = new Endpoint(provider, "small", stub.url(), "secret-key");
        var model = new Model(endpoint, new ProviderLine(endpoint, timeout, 100, patience));
        return model.ask(Conversation.of("Plan.", "braces {stay} {#text}"), FORM, trail, null)
                .await()
                .indefinitely();
    }

    private static void assertUnavailable(Runnable asking, String cause) {
        assertThatThrownBy(asking::run)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        RunFault.class,
                        fault -> assertThat(fault.failure().reason()).isEqualTo(Failure.Reason.MODEL_UNAVAILABLE));
    }
}
