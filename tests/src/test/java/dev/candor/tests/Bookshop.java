package dev.candor.tests;

import dev.candor.contract.Dialect;
import dev.candor.stack.Settings;
import dev.candor.testing.StubModel;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Resources;
import dev.candor.text.Words;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * One stack that several test classes share, since each takes a while to start. It serves a small bookshop on each
 * engine, under the engine's name, with a stub for a model and a tenant named {@code nordic}.
 */
public record Bookshop(Pipeline pipeline, StubModel model, Path contracts) implements AutoCloseable {
    private static final AtomicBoolean TRIED = new AtomicBoolean();

    /** Gives the shared stack to a test's constructor, and stops it after the last test. */
    public static final class Resolver implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Bookshop.class;
        }

        @Override
        public Bookshop resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Bookshop.class, unused -> open(), Bookshop.class);
        }
    }

    public static String contract(String name, Dialect dialect) {
        return Resources.text(Bookshop.class, "bookshop.yaml")
                .replace("NAME", name)
                .replace("DIALECT", Words.of(dialect));
    }

    public static Map<String, String> source(String name, Dialect dialect) throws SQLException, IOException {
        return SourceAddress.parse(TestDatabase.create(dialect, Resources.text(Bookshop.class, "bookshop.sql"))
                        .url())
                .environment(name);
    }

    @Override
    public void close() throws IOException {
        pipeline.close();
        model.close();
    }

    private static Bookshop open() {
        if (TRIED.getAndSet(true)) {
            throw new IllegalStateException("The shared stack did not start for an earlier test.");
        }
        try {
            var model = new StubModel();
            Path contracts = Pipeline.scratch("contracts");
            Map<String, String> variables = new HashMap<>(Pipeline.modelsAt(model));
            variables.put("CANDOR_TENANTS", "{\"nordic\": {\"groups\": \"managers\", \"country\": \"Norway\"}}");
            variables.put("CANDOR_OUTAGE_PATIENCE", "2s");
            for (Dialect dialect : Dialect.values()) {
                String name = Words.of(dialect);
                Files.writeString(contracts.resolve(name + ".yaml"), contract(name, dialect));
                variables.putAll(source(name, dialect));
            }
            return new Bookshop(Pipeline.start("bookshop", Settings.serving(contracts, variables)), model, contracts);
        } catch (IOException | SQLException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
