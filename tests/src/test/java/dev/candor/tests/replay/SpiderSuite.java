package dev.candor.tests.replay;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes Spider's questions, and those that its databases cannot answer, as a suite for {@code candor eval}. After a
 * build it runs from its source:
 *
 * <pre>java -cp cli/target/candor.jar tests/src/test/java/dev/candor/tests/replay/SpiderSuite.java SPIDER OUT</pre>
 */
public final class SpiderSuite {
    private static final Pattern DOUBLE_QUOTED = Pattern.compile("\"([^\"]*)\"");
    private static final Pattern ORDER_BY = Pattern.compile("(?i)order\\s+by");

    /** A line of the corpus. An unanswerable question has no gold SQL. */
    record Asked(String contract, String question, String gold, boolean goldIsEmpty, Map<String, String> drafts) {}

    private SpiderSuite() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("Give the folder of the Spider corpus, and a folder for the suite.");
            System.exit(2);
        }
        Path spider = Path.of(args[0]);
        List<Asked> questions = new ArrayList<>(read(spider.resolve("questions.jsonl")));
        questions.addAll(read(spider.resolve("unanswerable.jsonl")));
        System.out.println(write(spider, questions, Path.of(args[1])));
    }

    /** Leaves out a question whose gold result is empty, which almost any wrong query would match. */
    static List<Asked> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> Json.read(line, Asked.class))
                .filter(asked -> !asked.goldIsEmpty())
                .toList();
    }

    /** Returns the suite's file. */
    static Path write(Path spider, List<Asked> questions, Path folder) throws IOException {
        Path contracts = Files.createDirectories(folder.resolve("contracts"));
        Map<String, String> sources = new TreeMap<>();
        for (String name : questions.stream().map(Asked::contract).distinct().toList()) {
            Files.write(
                    contracts.resolve(name + ".yaml"),
                    Files.readAllBytes(spider.resolve("contracts/" + name + ".yaml")));
            sources.put(
                    name,
                    spider.resolve("databases/" + name + ".sqlite")
                            .toAbsolutePath()
                            .toString());
        }
        ObjectNode suite =
                Json.MAPPER.createObjectNode().put("contracts", "contracts").putPOJO("sources", sources);
        suite.putPOJO("cases", questions.stream().map(SpiderSuite::caseOf).toList());
        return Files.write(
                folder.resolve("spider.yaml"),
                Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(suite));
    }

    /** As in Spider's own scoring, order counts where the gold query sorts. */
    private static ObjectNode caseOf(Asked asked) {
        ObjectNode written =
                Json.MAPPER.createObjectNode().put("question", asked.question()).put("contract", asked.contract());
        return asked.gold() == null
                ? written.put("refuse", "any")
                : written.put("sql", withStandardQuotes(asked.gold()))
                        .put("ordered", ORDER_BY.matcher(asked.gold()).find());
    }

    /** The gold queries write some strings in double quotes, which Candor's SQLite connections take for names. */
    private static String withStandardQuotes(String gold) {
        return DOUBLE_QUOTED
                .matcher(gold)
                .replaceAll(
                        found -> Matcher.quoteReplacement("'" + found.group(1).replace("'", "''") + "'"));
    }
}
