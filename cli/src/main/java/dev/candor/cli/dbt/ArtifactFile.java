package dev.candor.cli.dbt;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.candor.cli.CommandException;
import dev.candor.message.Json;
import dev.candor.message.JsonFaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads one of the JSON files that dbt writes. */
final class ArtifactFile {
    static final int MOST_MEGABYTES = 256;
    static final int DEEPEST_NESTING = 100;
    private static final String REMEDY = " Run `dbt docs generate` again.";
    private static final ObjectMapper MAPPER = mapper();

    private ArtifactFile() {}

    static <T> T read(Path file, Class<T> type) {
        try {
            if (Files.size(file) > (long) MOST_MEGABYTES << 20) {
                throw new CommandException(file + " is larger than the limit of " + MOST_MEGABYTES + " MB.");
            }
            T content = Files.size(file) == 0 ? null : MAPPER.readValue(file.toFile(), type);
            if (content == null) {
                throw new CommandException(file + " holds nothing." + REMEDY);
            }
            return content;
        } catch (JsonProcessingException e) {
            throw new CommandException(file + " " + fault(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String fault(JsonProcessingException error) {
        if (error instanceof StreamConstraintsException || error.getCause() instanceof StreamConstraintsException) {
            return "nests deeper than the limit of " + DEEPEST_NESTING + ", or has a value too long to read.";
        }
        if (error instanceof MismatchedInputException) {
            return "is not laid out as dbt writes it" + JsonFaults.place(error) + "." + REMEDY;
        }
        return "is not valid JSON" + JsonFaults.place(error) + ": " + JsonFaults.cause(error) + "." + REMEDY;
    }

    private static ObjectMapper mapper() {
        ObjectMapper mapper = Json.MAPPER.copy().enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);
        for (Class<?> type : List.of(String.class, List.class, Map.class)) {
            mapper.configOverride(type).setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP));
        }
        // Python writes NaN and Infinity into JSON, and a project's meta or tests may hold them.
        mapper.enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS.mappedFeature());
        mapper.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(DEEPEST_NESTING)
                        .build());
        return mapper;
    }
}
