package dev.candor.author;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Draft;
import dev.candor.message.Json;
import dev.candor.message.QuestionReader;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.model.chat.ReplyForm;
import dev.candor.model.prompt.ReplyFields;
import dev.candor.model.prompt.Schemas;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import java.util.List;

/** The JSON of a draft. */
final class DraftForm {
    private static final String READ = "read";
    private static final String INSUFFICIENT_CONTEXT = "insufficient_context";
    private static final String NO_RISK = "R0";
    private static final JsonObjectSchema SCHEMA = JsonObjectSchema.builder()
            .addEnumProperty("intent", List.of(READ, INSUFFICIENT_CONTEXT))
            .addStringProperty("sql")
            .addProperty("params", Schemas.SCALARS)
            .addProperty("assumptions", Schemas.TEXTS)
            .addProperty("expected_columns", Schemas.TEXTS)
            .addEnumProperty("risk", List.of(NO_RISK, "R1", "R2", "R3"))
            .addStringProperty("sentence")
            .addProperty("missing", Schemas.TEXTS)
            .required("intent", "sql")
            .build();

    private DraftForm() {}

    static ReplyForm<DraftReply> of(String question, int number, int repairs) {
        return new ReplyForm<>("draft", SCHEMA, reply -> read(reply, question, number, repairs));
    }

    /** The draft as its model might have written it, to remind the model in a repair. */
    static String asReply(Draft draft) {
        ObjectNode reply = Json.MAPPER
                .createObjectNode()
                .put("intent", READ)
                .put("sql", draft.sql().text());
        if (!draft.sql().params().isEmpty()) {
            reply.putPOJO("params", draft.sql().params());
        }
        return Json.text(reply);
    }

    private static DraftReply read(JsonNode reply, String question, int number, int repairs) {
        if (ReplyFields.text(reply, "intent").equalsIgnoreCase(INSUFFICIENT_CONTEXT)) {
            return new DraftReply.Lacking(ReplyFields.terms(reply, "missing", question));
        }
        String sql = ReplyFields.text(reply, "sql");
        if (sql.isEmpty()) {
            throw new IllegalArgumentException("`sql` is empty.");
        }
        String sentence = ReplyFields.text(reply, "sentence");
        return new DraftReply.Written(new Draft(
                number,
                repairs,
                new Sql(sql, params(reply.path("params"))),
                ReplyFields.texts(reply, "assumptions"),
                ReplyFields.texts(reply, "expected_columns"),
                sentence.isEmpty() ? null : sentence,
                riskIn(reply)));
    }

    private static List<Object> params(JsonNode params) {
        if (params.isMissingNode() || params.isNull()) {
            return List.of();
        }
        QuestionReader.checkLimits(params);
        List<Object> values = Json.MAPPER.convertValue(params, new TypeReference<>() {});
        QuestionReader.checkScalars("params", values);
        return values;
    }

    private static List<Violation> riskIn(JsonNode reply) {
        String risk = ReplyFields.text(reply, "risk");
        if (ReplyFields.text(reply, "intent").equalsIgnoreCase(READ)
                && (risk.isEmpty() || risk.equalsIgnoreCase(NO_RISK))) {
            return List.of();
        }
        return List.of(Violation.of(
                ViolationCode.RISKY_DRAFT,
                "Only a draft whose intent is read and whose risk is R0 can run. Write a plain read."));
    }
}
