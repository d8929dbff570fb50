package dev.candor.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.identity.ApiKey;
import dev.candor.identity.KeyFile;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.stack.Settings;
import dev.candor.testing.StubModel;
import dev.candor.tests.Pipeline;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** The stack that the gateway's tests share: the demo, behind OIDC and API keys, with a stub for a model. */
record Doors(Pipeline pipeline, IdentityProvider provider, StubModel model, Path keys) implements AutoCloseable {
    static final String BY_COUNTRY = "{\"question\": \"Revenue by country\"}";

    static final class Resolver implements ParameterResolver {
        /** A stack that would not start is not tried again for each test. */
        private static boolean tried;

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Doors.class;
        }

        @Override
        public Doors resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Doors.class, unused -> openOnce(), Doors.class);
        }

        private static Doors openOnce() {
            if (tried) {
                throw new IllegalStateException("The stack did not start: see the first failure.");
            }
            tried = true;
            return open();
        }
    }

    RequestSpecification as(String user) {
        return bearing(provider.token(user));
    }

    RequestSpecification bearing(String token) {
        return pipeline.http().header("Authorization", "Bearer " + token);
    }

    Answer ask(String user, String question) {
        return answerIn(as(user).body(question.getBytes(UTF_8)).post("/v1/questions?wait=60"));
    }

    static Answer answerIn(Response response) {
        return Json.read(response.then().statusCode(200).extract().asByteArray(), Answer.class);
    }

    /** Makes the model write this SQL, but only once {@code release} has opened. */
    void modelDrafts(String sql, CountDownLatch release) {
        model.follow(call -> {
            if (call.wantsPlan()) {
                return StubModel.plansSql("account");
            }
            release.await();
            return StubModel.drafts(sql);
        });
    }

    @Override
    public void close() throws IOException {
        pipeline.close();
        provider.close();
        model.close();
    }

    private static Doors open() {
        try {
            var provider = new IdentityProvider();
            var model = new StubModel();
            Path keys = Files.writeString(
                    Pipeline.scratch("keys").resolve("keys.yaml"),
                    KeyFile.lineFor(new ApiKey("unused", ApiKey.hashOf(ApiKey.newSecret()), Map.of(), null)));
            Map<String, String> variables = new HashMap<>(Pipeline.modelsAt(model));
            variables.put("CANDOR_OIDC_ISSUER", provider.issuer());
            variables.put("CANDOR_OIDC_AUDIENCE", IdentityProvider.AUDIENCE);
            variables.put("CANDOR_OIDC_CLIENT_ID", IdentityProvider.CLIENT);
            variables.put("CANDOR_API_KEYS", keys.toString());
            return new Doors(Pipeline.start("doors", Settings.demo(variables)), provider, model, keys);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
