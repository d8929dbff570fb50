package dev.candor.model.context;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import dev.candor.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The Spider and defog databases as one contract, each in a schema whose name gives nothing away. */
final class MergedSchemas {
    private static final Pattern CREATE_TABLE =
            Pattern.compile("(?s)CREATE TABLE (?:public\\.)?(\\w+) \\((.*?)\\n\\);");
    private static final Pattern COLUMN =
            Pattern.compile("(?m)^\\s*\"?([a-z]\\w*)\"? (\\w+)(?:.*REFERENCES (\\w+)\\((\\w+)\\))?");
    private static final Pattern TABLE_IN_QUERY = Pattern.compile("(?i)\\b(?:from|join)\\s+(?:public\\.)?\"?(\\w+)");

    record Asked(String corpus, String question, Set<String> tables) {}

    private final ObjectNode tables = Json.MAPPER.createObjectNode();
    private final Map<String, String> schemas = new LinkedHashMap<>();
    private final List<Asked> questions = new ArrayList<>();

    MergedSchemas() throws IOException {
        for (String corpus : List.of("spider", "defog")) {
            for (String line : Files.readAllLines(Shared.path("data/" + corpus + "/questions.jsonl"))) {
                JsonNode asked = Json.MAPPER.readTree(line);
                if (asked.has("gold")) {
                    String schema = schemaOf(corpus, asked.get("contract").asText());
                    questions.add(new Asked(
                            corpus,
                            asked.get("question").asText(),
                            tablesIn(asked.get("gold").asText(), schema)));
                }
            }
        }
    }

    List<Asked> questions() {
        return questions;
    }

    /** Adds tables whose names and columns are the real ones' words, shuffled. Half of them refer to another such. */
    Contract paddedTo(int size, long seed) {
        var random = new Random(seed);
        ObjectNode padded = tables.deepCopy();
        List<String> tableWords = new ArrayList<>();
        List<String> columnWords = new ArrayList<>();
        for (var table : tables.properties()) {
            tableWords.addAll(
                    Phrases.words(table.getKey().substring(table.getKey().indexOf('.'))));
            table.getValue()
                    .get("columns")
                    .fieldNames()
                    .forEachRemaining(name -> columnWords.addAll(Phrases.words(name)));
        }
        List<String> lookAlikes = new ArrayList<>();
        List<String> schemaNames = List.copyOf(schemas.values());
        while (padded.size() < size) {
            String name = pick(schemaNames, random) + "." + pick(tableWords, random) + "_"
                    + pick(random.nextBoolean() ? tableWords : columnWords, random);
            if (padded.propertyStream().noneMatch(table -> table.getKey().equalsIgnoreCase(name))) {
                padded.set(name, lookAlike(columnWords, lookAlikes, random));
                lookAlikes.add(name);
            }
        }
        ObjectNode contract = Json.MAPPER
                .createObjectNode()
                .put("name", "merged")
                .put("contract_version", "1")
                .put("dialect", "duckdb");
        return ContractLoader.parse(contract.set("tables", padded).toPrettyString(), "merged.yaml");
    }

    private static ObjectNode lookAlike(List<String> words, List<String> earlier, Random random) {
        ObjectNode table = Json.MAPPER.createObjectNode().put("primary_key", "id");
        ObjectNode columns = table.putObject("columns");
        columns.putObject("id").put("type", "integer");
        for (int left = 3 + random.nextInt(6); left > 0; left--) {
            String name = pick(words, random) + (random.nextBoolean() ? "" : "_" + pick(words, random));
            columns.putObject(name).put("type", name.endsWith("id") ? "integer" : "text");
        }
        if (!earlier.isEmpty() && random.nextBoolean()) {
            String parent = pick(earlier, random);
            columns.putObject(parent.substring(parent.indexOf('.') + 1) + "_id")
                    .put("type", "integer")
                    .put("ref", parent + ".id");
        }
        return table;
    }

    private String schemaOf(String corpus, String database) throws IOException {
        if (!schemas.containsKey(database)) {
            String schema = "s" + schemas.size();
            schemas.put(database, schema);
            if (corpus.equals("spider")) {
                addContract(schema, ContractLoader.load(Shared.path("data/spider/contracts/" + database + ".yaml")));
            } else {
                addDdl(schema, Files.readString(Shared.path("data/defog/databases/" + database + ".sql")));
            }
        }
        return schemas.get(database);
    }

    private void addContract(String schema, Contract contract) {
        for (Table table : contract.tables().values()) {
            ObjectNode merged = tables.putObject(schema + "." + table.name());
            merged.set("primary_key", Json.MAPPER.valueToTree(table.primaryKey()));
            ObjectNode columns = merged.putObject("columns");
            for (Column column : table.columns().values()) {
                ObjectNode written = columns.putObject(column.name())
                        .put("type", column.declaredType())
                        .put("nullable", column.nullable());
                if (!column.allowed().isEmpty()) {
                    written.set("allowed", Json.MAPPER.valueToTree(column.allowed()));
                }
            }
            for (ForeignKey key : table.refs()) {
                columns.withObjectProperty(key.columns().get(0))
                        .put(
                                "ref",
                                schema + "." + key.toTable() + "."
                                        + key.toColumns().get(0));
            }
        }
    }

    private void addDdl(String schema, String script) {
        for (MatchResult table : CREATE_TABLE.matcher(script).results().toList()) {
            ObjectNode columns = tables.putObject(schema + "." + table.group(1)).putObject("columns");
            for (MatchResult column : COLUMN.matcher(table.group(2)).results().toList()) {
                ObjectNode written = columns.putObject(column.group(1))
                        .put("type", column.group(2).toLowerCase(Locale.ROOT));
                if (column.group(3) != null) {
                    written.put("ref", schema + "." + column.group(3) + "." + column.group(4));
                }
            }
        }
    }

    private Set<String> tablesIn(String sql, String schema) {
        List<String> named = TABLE_IN_QUERY
                .matcher(sql)
                .results()
                .map(found -> schema + "." + found.group(1))
                .toList();
        return tables.propertyStream()
                .map(Map.Entry::getKey)
                .filter(table -> named.stream().anyMatch(table::equalsIgnoreCase))
                .collect(Collectors.toSet());
    }

    private static String pick(List<String> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
