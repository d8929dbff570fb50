package dev.candor.release;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.candor.contract.Dialect;
import dev.candor.release.Unpacked.Result;
import dev.candor.stack.Part;
import dev.candor.stack.Status;
import dev.candor.testing.Shared;
import dev.candor.testing.StubModel;
import dev.candor.testing.TestDatabase;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A new user follows the manual with the release archive. The steps are in order and share one stack, since each start
 * takes a while. A block that no step names runs against the demo.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WalkthroughTest {
    private static final Block FIRST_QUESTIONS = Block.find("README.md", "./candor down");
    private static final Block OWN_DATABASE = Block.find("README.md", "--source");
    private static final Block OTHER_SOURCES = Block.find("docs/command-line.md", "./candor up --demo");
    private static final Block KAFKA = Block.find("examples/README.md", "ask.py");
    private static final Block MODEL = Block.find("docs/models.md", "./candor up");
    private static final Block API_KEY = Block.find("docs/security.md", "key create");
    private static final Block DBT = Block.find("docs/sources.md", "import dbt");
    private static final Block GATE = Block.find("examples/README.md", "./candor eval");

    private static final Map<String, String> LOGIN = Map.of("CANDOR_SOURCE_SHOP_PASSWORD", Shop.PASSWORD);
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    @TempDir
    static Path elsewhere;

    private static Unpacked candor;
    private static Shop shop;
    private static StubModel model;
    private static String firstRun;

    @BeforeAll
    static void unpack() throws Exception {
        // Under target, where its logs explain a failed test.
        Path scratch = Files.createTempDirectory(Shared.projectRoot().resolve("release/target"), "walkthrough-");
        candor = Unpacked.into(elsewhere, scratch.resolve("my state"));
        shop = Shop.open();
        model = new StubModel();
    }

    @AfterAll
    static void stop() throws Exception {
        candor.succeed("./candor down");
        model.close();
    }

    @Test
    @Order(1)
    void theDemoAnswersRefusesAndStopsWithNoSetting() throws Exception {
        Result result = candor.succeed(FIRST_QUESTIONS.script());
        firstRun = result.out().replaceFirst("(?s).*\\bRun +(\\w+).*", "$1");

        assertThat(result.out())
                .containsPattern("\\$[\\d,]+\\.\\d\\d")
                .contains("subscription.monthly_amount", "SELECT", "Refused (pii)");
        assertThat(result.err()).doesNotContain("SLF4J", "WARN");
        assertThat(commandLines())
                .noneMatch(line -> line.contains(candor.folder().toString()));
        assertThat(Files.getPosixFilePermissions(candor.state()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    @Order(2)
    void aPostgresDatabaseWithNoContractGetsOneAndAnAnswer() throws Exception {
        Result result = candor.succeed(LOGIN, shop.script(OWN_DATABASE));

        assertThat(result.err())
                .contains("Wrote the contract " + writtenContract().toRealPath(), "Review");
        assertThat(result.out()).contains("Number of orders rows is 4.", "shop matches its source.");
        String suggested = result.err().replaceFirst("(?s).*A first question: ([^\n]*).*", "./$1");
        assertThat(candor.succeed(suggested).out()).contains("Number of customers rows is 2.");
    }

    @Test
    @Order(3)
    void anEditTakesEffectAndIsNeverOverwritten() throws Exception {
        String edited = Files.readString(writtenContract())
                .replace("\nmetrics:\n", "\nmetrics:\n  takings: {table: payments, expr: SUM(amount), unit: USD}\n");

        Files.writeString(writtenContract(), edited);

        await().atMost(PATIENCE)
                .until(() -> candor.run(Map.of(), "./candor ask Takings").out().contains("$235.75"));
        candor.succeed("./candor up --source " + shop.urlWith(Shop.PASSWORD));
        assertThat(writtenContract()).hasContent(edited);

        Files.writeString(writtenContract(), edited + "sensitve: [name]\n");
        await().atMost(PATIENCE)
                .until(() -> candor.run(Map.of(), "./candor ask Takings").out().contains("latest edit has errors"));
        Files.writeString(writtenContract(), edited);
    }

    @Test
    @Order(4)
    void checkFindsWhatHasChangedInTheServedSource() throws Exception {
        shop.database().execute("ALTER TABLE customers RENAME country TO passport_no");
        Result result = candor.run(Map.of(), "./candor check");
        shop.database().execute("ALTER TABLE customers RENAME passport_no TO country");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("customers.country is missing", "passport_no", "an identity number");
    }

    @Test
    @Order(5)
    void eachMistakeGetsOneSentenceWithItsCauseAndTheNextStep() throws Exception {
        Path stale =
                Files.createDirectories(elsewhere.resolve("stale/postgres")).getParent();
        String stopped;
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            stopped = shop.urlWith(Shop.PASSWORD).replaceFirst(":\\d+/", ":" + taken.getLocalPort() + "/");
            assertExplained("up --port " + taken.getLocalPort(), "is taken", "choose another with --port");
        }
        assertExplained("up --source " + stopped, "cannot be reached", "check that it is running");
        assertExplained("up --source " + shop.urlWith(Shop.PASSWORD + "x"), "refused the password", "check the");
        assertExplained("up --state " + stale, "has lost stack.json", "move it away");
    }

    @Test
    @Order(6)
    void thePasswordIsInNoProcessListAndNoLog() throws Exception {
        assertThat(commandLines())
                .anyMatch(line -> line.contains(candor.folder().toString()))
                .noneMatch(line -> line.contains(Shop.PASSWORD));
        assertThat(candor.succeed("cd \"$CANDOR_STATE\"; grep -rl " + Shop.PASSWORD + " .")
                        .out()
                        .lines())
                .containsExactly("./setup.json");
    }

    @Test
    @Order(7)
    void upMovesBetweenSourcesAndKeepsTheTrails() throws Exception {
        Path contracts = Files.createDirectory(candor.folder().resolve("contracts"));
        Files.copy(Shop.EXAMPLE.resolve("shop.yaml"), contracts.resolve("shop.yaml"));
        copyDatabase(Dialect.SQLITE, Shop.tables(), "shop.sqlite");
        copyDatabase(Dialect.DUCKDB, "CREATE TABLE visit (id integer PRIMARY KEY)", "web.duckdb");

        Result result = candor.succeed(LOGIN, shop.script(OTHER_SOURCES));

        assertThat(result.err()).containsSubsequence("serves shop with", "serves shop and web", "serves the demo");
        assertThat(contracts.resolve("web.yaml")).exists();
        assertThat(candor.succeed("./candor trail " + firstRun).out()).contains("run_opened", "outcome", "pii");
    }

    static Stream<Block> otherBlocks() {
        var named = Set.of(FIRST_QUESTIONS, OWN_DATABASE, OTHER_SOURCES, KAFKA, MODEL, API_KEY, DBT, GATE);
        return Block.all().stream().filter(block -> block.runnable() && !named.contains(block));
    }

    @ParameterizedTest
    @MethodSource("otherBlocks")
    @Order(8)
    void runsAgainstTheDemo(Block block) throws Exception {
        Files.copy(Shop.EXAMPLE.resolve("shop.yaml"), candor.folder().resolve("shop.yaml"), REPLACE_EXISTING);
        Status status = candor.status();
        Map<String, String> variables = new HashMap<>(Map.of("RUN_ID", firstRun, "BROKERS", status.kafka()));
        if (block.commands().contains("$CANDOR_URL")) {
            variables.putAll(Map.of("CANDOR_URL", status.url().toString(), "CANDOR_TOKEN", ""));
        }
        if (block.commands().contains("postgresql://")) {
            variables.putAll(LOGIN);
        }

        Result result = candor.succeed(variables, shop.script(block).replace(" RUN_ID", " $RUN_ID"));

        assertThat(result.out()).doesNotContainPattern("\"status\": ?\"(refused|failed)\"");
    }

    @Test
    @Order(8)
    void aPipeCanFollowOnAndStartAfresh() throws Exception {
        String followOn = "printf '%s\\n' 'Revenue in 2024' 'and by country?' | ./candor ask";
        String afresh = "printf '%s\\n' 'Revenue in 2024' /new 'and by country?' | ./candor ask";

        assertThat(candor.succeed(followOn).out()).contains("Germany");
        assertThat(candor.run(Map.of(), afresh).out()).contains("Refused").doesNotContain("Germany", "/new");
    }

    @Test
    @Order(9)
    void anotherProgramAsksThroughKafka() throws Exception {
        candor.succeed("python3 -c 'import confluent_kafka' || exit 127");
        List<String> rows = candor.succeed("./candor ask --csv 'Seats by plan'")
                .out()
                .lines()
                .skip(1)
                .toList();

        Result result = candor.succeed(Map.of("BROKERS", candor.status().kafka()), KAFKA.script());

        assertThat(result.out().replace('\t', ',').lines()).containsSequence(rows);
        assertThat(result.out()).contains("refused (pii)");
    }

    @Test
    @Order(10)
    void upRestartsOnlyWhatDiedOrHasOtherSettings() throws Exception {
        Status before = candor.status();
        for (Part part : List.of(Part.BROKER, Part.DATABASE, Part.CRITIC)) {
            ProcessHandle process = ProcessHandle.of(before.of(part).pid()).orElseThrow();
            process.destroyForcibly();
            await().atMost(PATIENCE).until(() -> process.info().commandLine().isEmpty());
        }

        Map<String, String> variables = new HashMap<>(LOGIN);
        variables.put("CANDOR_MODEL_URL", model.url());
        candor.succeed(variables, MODEL.script());

        Status after = candor.status();
        assertThat(Part.values())
                .filteredOn(part -> !after.of(part).pid().equals(before.of(part).pid()))
                .containsExactly(Part.BROKER, Part.DATABASE, Part.PLANNER, Part.AUTHOR, Part.CRITIC);
        assertThat(after.kafka()).isEqualTo(before.kafka());
        assertThat(candor.succeed("./candor ask 'What is our MRR?'").out()).contains("subscription.monthly_amount");
    }

    @Test
    @Order(11)
    void aBadModelKeyIsNamed() throws Exception {
        model.follow(call -> new StubModel.Status(401, Map.of(), "{\"error\": {\"message\": \"Incorrect API key\"}}"));

        Result result = candor.run(Map.of(), "./candor ask 'Which account has the longest name?'");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out().lines().findFirst().orElseThrow()).contains("model_unavailable", "CANDOR_MODEL_KEY");
    }

    @Test
    @Order(12)
    void anApiKeyGivesItsHolderARole() throws Exception {
        assertThat(candor.succeed(API_KEY.script()).out()).contains("Brazil").doesNotContain("Germany");
        assertThat(candor.run(Map.of(), "./candor ask MRR").err()).contains("set CANDOR_TOKEN");
    }

    @Test
    @Order(13)
    void aDbtProjectGoesFromImportToAnswer() throws Exception {
        assertThat(candor.succeed(DBT.script()).out()).contains("17,492.25", "orders.amount");
    }

    @Test
    @Order(14)
    void evalPassesAContractAndStopsAWrongChangeToIt() throws Exception {
        assertThat(candor.succeed(GATE.script()).out())
                .containsSubsequence("shop matches its source.", "Missed: confidently_wrong");
    }

    private static void assertExplained(String arguments, String cause, String nextStep) throws Exception {
        Result result = candor.run(Map.of(), "./candor " + arguments);

        assertThat(result.exit()).as(result.err()).isEqualTo(1);
        assertThat(result.err()).doesNotContain(Shop.PASSWORD);
        assertThat(result.err().lines().filter(line -> !line.startsWith("Using the contract")))
                .singleElement()
                .asString()
                .containsSubsequence(cause, nextStep)
                .doesNotContain(". ");
    }

    private static Path writtenContract() {
        return candor.state().resolve("contracts/shop.yaml");
    }

    private static void copyDatabase(Dialect dialect, String tables, String name) throws Exception {
        String file = TestDatabase.create(dialect, tables).url().replaceFirst("jdbc:\\w+:", "");
        Files.copy(Path.of(file), candor.folder().resolve(name));
    }

    private static List<String> commandLines() {
        return ProcessHandle.allProcesses()
                .flatMap(process -> process.info().commandLine().stream())
                .toList();
    }
}
