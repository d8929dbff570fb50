package dev.candor.sink;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.candor.message.Json;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.store.Archive;
import dev.candor.sink.store.Retention;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import javax.sql.DataSource;

/** Builds the parts that know nothing of Quarkus. */
final class Wiring {
    private Wiring() {}

    @Produces
    @Singleton
    static Chain chain(SinkSettings settings) {
        return new Chain(settings.chainKey());
    }

    @Produces
    @Singleton
    static Retention retention(SinkSettings settings, Chain chain) {
        return new Retention(
                chain, settings.answerRetention(), settings.trailRetention().orElse(null));
    }

    @Produces
    @Singleton
    static Archive archive(DataSource database, Chain chain, Retention retention) {
        return new Archive(database::getConnection, chain, retention);
    }

    @Produces
    @Singleton
    static ObjectMapper mapper() {
        return Json.MAPPER;
    }
}
