package dev.candor.tests.bench;

import dev.candor.message.Json;
import dev.candor.message.Topic;
import dev.candor.stack.Part;
import dev.candor.tests.Pipeline;
import dev.candor.tests.bench.Benchmark.Row;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Puts a million questions on the topic at once, and watches each service's memory for half an hour. */
final class SoakBenchmark {
    private static final int BACKLOG = 1_000_000;
    private static final int ONE_FREE_FORM_IN = 10;
    private static final Duration PERIOD = Duration.ofMinutes(10);
    private static final Duration BETWEEN_SAMPLES = Duration.ofSeconds(10);

    private SoakBenchmark() {}

    static void run(Consumer<Row> report) throws Exception {
        try (var model = new QuickModel();
                Pipeline pipeline = PipelineBenchmark.start(PipelineBenchmark.contract(), model)) {
            model.take(Duration.ofSeconds(1));
            var clients = new Clients(pipeline.stack().status().kafka());
            var usage = new Usage(pipeline.stack().status());
            sendBacklog(clients);
            for (String period : List.of("first", "second", "third")) {
                peaks(usage)
                        .forEach((part, megabytes) -> report.accept(Row.alone(
                                "Most resident memory in the " + period + " ten minutes: " + part.id(),
                                "MB",
                                megabytes)));
                report.accept(Row.alone("Answers so far", "answers", (double) answers(clients)));
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Closing the producer waits for them all.
    private static void sendBacklog(Clients clients) {
        try (var producer = clients.producer()) {
            for (int number = 0; number < BACKLOG; number++) {
                Object question =
                        number % ONE_FREE_FORM_IN == 0 ? QuickModel.question(number) : PipelineBenchmark.metric(number);
                producer.send(new ProducerRecord<>(
                        Topic.QUESTIONS.named(Topic.DEFAULT_PREFIX), String.valueOf(number), Json.text(question)));
            }
        }
    }

    private static Map<Part, Double> peaks(Usage usage) throws IOException, InterruptedException {
        Map<Part, Double> peaks = new EnumMap<>(Part.class);
        Instant end = Instant.now().plus(PERIOD);
        while (Instant.now().isBefore(end)) {
            Thread.sleep(BETWEEN_SAMPLES.toMillis());
            for (Part part : Usage.SERVICES) {
                peaks.merge(part, usage.residentMegabytes(part), Math::max);
            }
        }
        return peaks;
    }

    private static long answers(Clients clients) {
        try (var consumer = clients.fromStart(Topic.ANSWERS.named(Topic.DEFAULT_PREFIX))) {
            return consumer.endOffsets(consumer.assignment()).values().stream()
                    .mapToLong(Long::longValue)
                    .sum();
        }
    }
}
