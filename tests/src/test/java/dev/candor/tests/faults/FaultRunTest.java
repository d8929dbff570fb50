package dev.candor.tests.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.message.Basis;
import dev.candor.message.DeadLetter;
import dev.candor.message.Json;
import dev.candor.message.Plan;
import dev.candor.message.Topic;
import dev.candor.stack.Part;
import dev.candor.testing.StubModel;
import dev.candor.tests.Pipeline;
import dev.candor.text.Resources;
import dev.candor.trail.DeadLetters;
import dev.candor.trail.Verification;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * The fault run. {@code -Dfaults.long=true} makes its storm 10,000 questions and over 50 kills, and
 * {@code -Dfaults.seed} picks another.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultRunTest {
    private static final boolean LONG = Boolean.getBoolean("faults.long");
    private static final long SEED = Long.getLong("faults.seed", 1);
    private static final int LAST = Integer.MAX_VALUE;
    private static final String COUNT_BOOKS = "SELECT COUNT(*) AS books FROM book";

    private static final Map<Kind, Answer> calm = new EnumMap<>(Kind.class);
    private static Rig rig;
    private static Traffic traffic;

    @BeforeAll
    static void askInCalm() throws Exception {
        rig = new Rig();
        traffic = new Traffic(rig, SEED);
        Stream.of(Kind.values()).forEach(kind -> calm.put(kind, answer(kind, Rig.SHOP)));
        assertThat(calm.values())
                .filteredOn(answer -> answer.status() == Answer.Status.ANSWERED)
                .extracting(Answer::basis)
                .contains(Basis.values());
    }

    @AfterEach
    void mend() {
        rig.cable.mend();
        rig.model.follow(Kind::soundReply);
    }

    @AfterAll
    static void stop() throws IOException {
        if (rig != null) {
            rig.close();
            traffic.close();
        }
    }

    @Test
    @Order(1)
    void everyQuestionEndsTheSameThroughAStorm() throws Exception {
        var storm = new Storm(rig, traffic, LONG ? 7 : 1, SEED);
        storm.blow(LONG ? 10_000 : 300);
        assertThat(rig.sink.verify().problems())
                .as("with the backlog still flowing")
                .isEmpty();

        var reckoning = new Reckoning(rig, traffic, calm);
        int asked = traffic.asked().size();
        int same = reckoning.sameAsInCalm();
        System.out.printf("Seed %d: %d questions, %d kills, %d ended as in calm.%n", SEED, asked, storm.kills(), same);
        assertThat(same).isGreaterThanOrEqualTo((int) Math.ceil(asked * 0.99));
        reckoning.checkEveryRun();
        Verification verification = rig.sink.verify();
        System.out.printf("Verified %d runs and %d entries.%n", verification.runs(), verification.entries());
        assertThat(verification.problems()).isEmpty();
        assertThat(verification.runs()).isGreaterThanOrEqualTo(asked);
    }

    @Test
    void answersFlowWhileTheSinkIsStoppedAndTheTrailCatchesUp() throws Exception {
        rig.stop(Part.SINK);
        Map<Kind, Answer> answers = new EnumMap<>(Kind.class);
        Stream.of(Kind.values()).forEach(kind -> answers.put(kind, answer(kind, Rig.SHOP)));
        rig.pipeline.up();

        answers.forEach((kind, answer) -> {
            assertThat(answer.rows()).isEqualTo(calm.get(kind).rows());
            assertThat(types(answer.runId())).startsWith("run_opened").endsWith("outcome");
        });
    }

    @Test
    void longOutagesFailTheirOwnQuestionsAndNoOthers() throws Exception {
        rig.cable.cut();
        rig.model.follow(call -> new StubModel.Status(503, Map.of(), ""));
        List<Integer> ofTheDeadSource = Stream.generate(() -> traffic.ask(Kind.CALLER_SQL, Rig.SHOP))
                .limit(100)
                .toList();
        int ofTheDeadModel = traffic.ask(Kind.GENERATED, Rig.BRANCH);

        assertThat(answer(Kind.VERIFIED, Rig.BRANCH).rows())
                .isEqualTo(calm.get(Kind.VERIFIED).rows());
        assertThat(ofTheDeadSource)
                .allSatisfy(number ->
                        assertThat(traffic.answerTo(number).reasonCode()).hasValue("source_unavailable"));
        assertThat(traffic.answerTo(ofTheDeadModel).reasonCode()).hasValue("model_unavailable");

        mend();
        Rig.eventually()
                .pollInSameThread()
                .until(() -> answer(Kind.GENERATED, Rig.SHOP).status() == Answer.Status.ANSWERED);
    }

    @Test
    void metricsFlowAndDeadlinesHoldWhileTheModelHangs() {
        var release = new CountDownLatch(1);
        rig.model.follow(call -> {
            release.await();
            return Kind.soundReply(call);
        });
        int waiting = traffic.ask(Kind.GENERATED, Rig.SHOP);

        assertThat(answer(Kind.METRIC_IN_WORDS, Rig.SHOP).rows())
                .isEqualTo(calm.get(Kind.METRIC_IN_WORDS).rows());
        assertThat(askWithin(Duration.ofSeconds(1), "question", "How many books are long?")
                        .reasonCode())
                .hasValue("deadline");
        release.countDown();
        assertThat(traffic.answerTo(waiting).rows())
                .isEqualTo(calm.get(Kind.GENERATED).rows());
    }

    @Test
    void aDeadlineHoldsWhileTheSourceIsDown() throws IOException {
        rig.cable.cut();
        assertThat(askWithin(Duration.ofSeconds(1), "sql", COUNT_BOOKS).reasonCode())
                .hasValue("deadline");
        mend();
        assertThat(answer(Kind.VERIFIED, Rig.SHOP).status()).isEqualTo(Answer.Status.ANSWERED);
    }

    @Test
    void poisonOnEveryInternalTopicIsListedWithoutItsContent() throws Exception {
        Map<String, DeadLetter.Cause> expected = new HashMap<>();
        for (Topic topic : EnumSet.complementOf(EnumSet.of(Topic.QUESTIONS))) {
            expected.putAll(new Forger(rig).poison(topic));
        }

        Rig.eventually().untilAsserted(() -> assertThat(deadLetters()).isEqualTo(expected));
        assertThat(rig.pipeline.candor("dead-letters").out())
                .contains("candor.approvals", "unsigned", "bad_signature", "unreadable")
                .doesNotContain(Forger.SECRET);
        for (Part part : Part.values()) {
            assertThat(rig.pipeline.stack().state().log(part)).content(UTF_8).doesNotContain(Forger.SECRET);
        }
        assertThat(answer(Kind.GENERATED, Rig.SHOP).rows())
                .isEqualTo(calm.get(Kind.GENERATED).rows());
    }

    @Test
    void aSignedApprovalIsCheckedAgainAndNeverStranded() throws Exception {
        var forger = new Forger(rig);
        String forbidden = forger.approve("SELECT email FROM reader", Plan.callerSql(), Rig.CURRENT_KEY);
        String rotated = forger.approve(COUNT_BOOKS, Plan.callerSql(), Rig.ROTATED_KEY);
        String planless = forger.approve(COUNT_BOOKS, null, Rig.CURRENT_KEY);

        assertThat(traffic.answerOfRun(forbidden).reasonCode()).hasValue("pii");
        assertThat(types(forbidden)).doesNotContain("dispatch");
        assertThat(traffic.answerOfRun(rotated).rows()).containsExactly(List.of(4L));
        assertThat(traffic.answerOfRun(planless).reasonCode()).hasValue("internal");
    }

    @Test
    @Order(LAST - 1)
    void aMessageFromANewerReleaseWaits() throws Exception {
        Set<String> setAside = deadLetters().keySet();
        String newer = new Forger(rig).approveInANewerFormat(COUNT_BOOKS);

        Rig.eventually()
                .untilAsserted(() -> assertThat(rig.pipeline.stack().state().log(Part.ANSWERER))
                        .content(UTF_8)
                        .contains("from a newer release"));
        assertThat(types(answer(Kind.VERIFIED, Rig.SHOP).runId())).endsWith("outcome");
        assertThat(traffic.firstAnswers()).doesNotContainKey(newer);
        assertThat(deadLetters()).containsOnlyKeys(setAside);
    }

    @Test
    void aNulInAQuestionDoesNotStopTheSink() {
        Answer answer = rig.pipeline.ask(Map.of("contract", Rig.SHOP, "question", "Revenue\0 in 2024"));

        assertThat(types(answer.runId())).startsWith("run_opened").endsWith("outcome");
    }

    @Test
    void anEditTakesHoldMidRunAndABrokenOneChangesNothing() throws Exception {
        String original = Rig.contract(Rig.BRANCH, Dialect.SQLITE);
        var drafting = new CountDownLatch(1);
        var edited = new CountDownLatch(1);
        rig.model.follow(call -> {
            if (!call.wantsPlan()) {
                drafting.countDown();
                edited.await();
            }
            return Kind.soundReply(call);
        });
        int underWay = traffic.ask(Kind.GENERATED, Rig.BRANCH);
        assertThat(drafting.await(Pipeline.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .isTrue();
        rig.write(Rig.BRANCH, original.replace("  book:\n", "  book:\n    sensitive: [pages]\n"));
        Rig.eventually()
                .pollInSameThread()
                .until(() -> answer(Kind.CALLER_SQL, Rig.BRANCH).status() == Answer.Status.REFUSED);
        edited.countDown();
        assertThat(traffic.answerTo(underWay).status()).isEqualTo(Answer.Status.REFUSED);

        rig.write(Rig.BRANCH, "name: branch\ntables: [");
        Rig.eventually()
                .untilAsserted(() -> assertThat(rig.pipeline.stack().state().log(Part.ANSWERER))
                        .content(UTF_8)
                        .containsPattern("ERROR.*\\R?.*branch\\.yaml"));
        assertThat(answer(Kind.VERIFIED, Rig.BRANCH).rows())
                .isEqualTo(calm.get(Kind.VERIFIED).rows());
        rig.write(Rig.BRANCH, original);
    }

    @Test
    void limitsStopRunawayQueriesAndDriftNamesTheVersion() throws Exception {
        rig.spare.execute(Resources.text(FaultRunTest.class, "spare.sql"));
        rig.write(Rig.SPARE, Resources.text(FaultRunTest.class, "spare.yaml"));
        Rig.eventually().until(() -> askSpare("SELECT colour FROM lamp").status() == Answer.Status.ANSWERED);
        ProcessHandle answerer = rig.process(Part.ANSWERER);

        Answer billion = askSpare("SELECT n FROM tick");
        assertThat(billion.truncated()).isTrue();
        assertThat(billion.rows()).hasSize(1000);
        Answer wide = askSpare("SELECT body FROM page");
        assertThat(wide.truncated()).isTrue();
        assertThat(Json.bytes(wide).length).isBetween(500_000, 1_000_000);
        assertThat(askSpare("SELECT body FROM tome").reasonCode()).hasValue("too_expensive");
        String endless =
                "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) SELECT COUNT(*) FROM c CROSS JOIN lamp";
        assertThat(askSpare(endless).reasonCode()).hasValue("too_expensive");
        assertThat(answerer.isAlive()).isTrue();

        rig.spare.execute("ALTER TABLE lamp DROP COLUMN colour");
        assertThat(askSpare("SELECT colour FROM lamp").failure().message())
                .contains("drift", billion.contractVersion());
    }

    @Test
    @Order(LAST)
    void kafkaShowsWhatTheDatabasesOwnerRemoved() throws Exception {
        String cut = calm.get(Kind.VERIFIED).runId();
        String removed = calm.get(Kind.CALLER_SQL).runId();
        assertThat(types(cut)).endsWith("outcome");
        assertThat(types(removed)).endsWith("outcome");
        assertThat(rig.pipeline.candor("trail", "--verify").exit()).isZero();

        rig.sink.asOwner("""
                ALTER TABLE entries DISABLE TRIGGER USER;
                DELETE FROM entries WHERE id = 'outcome-%s' OR run_id = '%2$s';
                DELETE FROM runs WHERE run_id = '%2$s'""".formatted(cut, removed));

        assertThat(rig.sink.verify().problems())
                .extracting(Verification.Problem::runId, Verification.Problem::problem)
                .containsExactlyInAnyOrder(
                        tuple(cut, Verification.Kind.MISSING_ENTRIES), tuple(removed, Verification.Kind.MISSING_RUN));
        assertThat(rig.pipeline.candor("trail", "--verify").exit()).isOne();

        rig.sink.asOwner("UPDATE entries SET body = 'no json' WHERE run_id = '%s'".formatted(cut));
        assertThat(rig.pipeline.candor("trail", cut).err()).contains("was altered");
    }

    private static Answer answer(Kind kind, String contract) {
        return traffic.answerTo(traffic.ask(kind, contract));
    }

    private static Answer askWithin(Duration time, String field, String value) {
        return rig.pipeline.ask(Map.of(
                "contract", Rig.SHOP, field, value, "deadline", Instant.now().plus(time)));
    }

    private static Answer askSpare(String sql) {
        return rig.pipeline.ask(Map.of("contract", Rig.SPARE, "sql", sql));
    }

    private static List<String> types(String runId) {
        return rig.pipeline.trail(runId).stream()
                .map(entry -> entry.path("type").asText())
                .toList();
    }

    private static Map<String, DeadLetter.Cause> deadLetters() throws IOException, InterruptedException {
        return rig.sink.get("/dead-letters", DeadLetters.class).deadLetters().stream()
                .collect(Collectors.toMap(
                        letter -> Forger.place(letter.topic(), letter.partition(), letter.offset()),
                        DeadLetter::cause));
    }
}
