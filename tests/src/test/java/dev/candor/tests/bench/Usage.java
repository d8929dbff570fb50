package dev.candor.tests.bench;

import dev.candor.stack.Part;
import dev.candor.stack.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a stack's processes take of the machine. */
record Usage(Status status) {
    static final List<Part> SERVICES =
            Stream.of(Part.values()).filter(Part::isService).toList();

    double residentMegabytes(Part part) throws IOException, InterruptedException {
        String kilobytes = CriticBenchmark.output(
                "ps", "-o", "rss=", "-p", status.of(part).pid().toString());
        return Long.parseLong(kilobytes.strip()) / 1024.0;
    }

    /** Each part's time so far, with that of its living children, which is where PostgreSQL works. */
    Map<Part, Duration> processorTime() {
        Map<Part, Duration> times = new EnumMap<>(Part.class);
        for (Part part : Part.values()) {
            ProcessHandle process = ProcessHandle.of(status.of(part).pid()).orElseThrow();
            times.put(
                    part,
                    Stream.concat(Stream.of(process), process.descendants())
                            .flatMap(each -> each.info().totalCpuDuration().stream())
                            .reduce(Duration.ZERO, Duration::plus));
        }
        return times;
    }
}
