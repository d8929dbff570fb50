package dev.candor.stage.telemetry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.message.Answer;
import dev.candor.text.Digests;
import dev.candor.text.Words;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.SpanId;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceId;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import io.opentelemetry.sdk.trace.IdGenerator;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * Sends spans as the standard {@code OTEL_} variables say. The ids of a run's trace and of its root span are a hash of
 * the run's id, so no record carries a context, and a record that is delivered twice stays in its trace.
 */
final class OtlpTraces implements Traces {
    private static final String RUN_ID = "candor.run_id";

    /** The SDK lets a span's ids be chosen only through its generator. */
    private static final class RootIds implements IdGenerator {
        private static final ThreadLocal<SpanContext> CHOSEN = new ThreadLocal<>();

        @Override
        public String generateSpanId() {
            SpanContext chosen = CHOSEN.get();
            return chosen == null ? IdGenerator.random().generateSpanId() : chosen.getSpanId();
        }

        @Override
        public String generateTraceId() {
            return CHOSEN.get().getTraceId();
        }
    }

    private final OpenTelemetrySdk sdk;
    private final Tracer tracer;

    private OtlpTraces(OpenTelemetrySdk sdk) {
        this.sdk = sdk;
        this.tracer = sdk.getTracer("dev.candor");
    }

    static Traces of(String service) {
        return new OtlpTraces(AutoConfiguredOpenTelemetrySdk.builder()
                .addPropertiesSupplier(() -> Map.of(
                        "otel.service.name", "candor-" + service,
                        "otel.exporter.otlp.protocol", "http/protobuf",
                        // Every service decides alike from the trace's id alone.
                        "otel.traces.sampler", "traceidratio",
                        "otel.metrics.exporter", "none",
                        "otel.logs.exporter", "none"))
                .addTracerProviderCustomizer((provider, config) -> provider.setIdGenerator(new RootIds()))
                .disableShutdownHook()
                .build()
                .getOpenTelemetrySdk());
    }

    @Override
    public void hop(String runId, String name, Instant began) {
        tracer.spanBuilder(name)
                .setParent(Context.root().with(Span.wrap(rootOf(runId))))
                .setStartTimestamp(began)
                .setAttribute(RUN_ID, runId)
                .startSpan()
                .end(Instant.now());
    }

    @Override
    public void run(Answer answer, Instant askedAt) {
        RootIds.CHOSEN.set(rootOf(answer.runId()));
        try {
            Span root = tracer.spanBuilder("run")
                    .setNoParent()
                    .setStartTimestamp(askedAt)
                    .setAttribute(RUN_ID, answer.runId())
                    .setAttribute("candor.status", Words.of(answer.status()))
                    .startSpan();
            Optional.ofNullable(answer.contract()).ifPresent(name -> root.setAttribute("candor.contract", name));
            answer.reasonCode().ifPresent(reason -> root.setAttribute("candor.reason", reason));
            if (answer.status() == Answer.Status.FAILED) {
                root.setStatus(StatusCode.ERROR);
            }
            root.end(Instant.now());
        } finally {
            RootIds.CHOSEN.remove();
        }
    }

    @Override
    public void close() {
        sdk.close();
    }

    private static SpanContext rootOf(String runId) {
        String hash = Digests.sha256(runId.getBytes(UTF_8));
        return SpanContext.createFromRemoteParent(
                hash.substring(0, TraceId.getLength()),
                hash.substring(hash.length() - SpanId.getLength()),
                TraceFlags.getSampled(),
                TraceState.getDefault());
    }
}
