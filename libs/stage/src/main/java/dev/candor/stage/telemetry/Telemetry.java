package dev.candor.stage.telemetry;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.config.MeterFilter;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What every service reports, whatever its job. */
final class Telemetry {
    private Telemetry() {}

    /** Not {@code service}, which a ServiceMonitor would overwrite. */
    @Produces
    @Singleton
    static MeterFilter stageLabel(@ConfigProperty(name = "quarkus.application.name") String service) {
        return MeterFilter.commonTags(Tags.of("stage", service));
    }

    /** A caller can name any HTTP method. */
    @Produces
    @Singleton
    static MeterFilter knownMethods() {
        return MeterFilter.replaceTagValues("method", unknown -> "other", "GET", "POST");
    }

    /** A series whose absence shows that a service is missing, however its scrapes are labelled. */
    static void announce(@Observes StartupEvent startup, MeterRegistry registry) {
        Gauge.builder("candor.up", () -> 1).register(registry);
    }

    /** With no endpoint, none of OpenTelemetry's classes is even loaded. */
    @Produces
    @Singleton
    static Traces traces(@ConfigProperty(name = "quarkus.application.name") String service) {
        boolean wanted = Stream.of("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
                .map(System::getenv)
                .anyMatch(endpoint -> endpoint != null && !endpoint.isBlank());
        return wanted ? OtlpTraces.of(service) : Traces.OFF;
    }

    static void flush(@Disposes Traces traces) {
        traces.close();
    }
}
