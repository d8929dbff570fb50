package dev.candor.stack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How to run one part. */
interface Program {
    Part part();

    /** All that the part must be restarted for when it changes. */
    List<String> settings() throws IOException;

    /**
     * Readies the part's files, and says how to start it.
     *
     * @param label a {@code name=value} that must show among the process's arguments
     * @param scratch an empty folder of its own
     */
    Launch prepare(String label, Path scratch) throws IOException, InterruptedException;

    record Launch(List<String> command, Map<String, String> variables) {
        /** A jar on the JVM that runs this code, sized for a laptop unless {@code options} say otherwise. */
        static Launch java(String label, Path scratch, List<String> arguments, Map<String, String> variables) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-D" + label,
                    "-Xms64m",
                    "-Xmx256m",
                    // A larger young generation is resident memory that buys no speed.
                    "-Xmn32m",
                    "-XX:+UseSerialGC",
                    // With two cores or fewer, the JDK would start a thread for each reply from a model.
                    "-Djava.util.concurrent.ForkJoinPool.common.parallelism=2",
                    // Each connection to a model keeps several such buffers.
                    "-Djdk.httpclient.bufsize=4096",
                    // Less inlining halves the time that the compiler takes from a service in its first minutes.
                    "-XX:FreqInlineSize=100",
                    "-XX:InlineSmallCode=1000",
                    "-XX:+ExitOnOutOfMemoryError",
                    "-Dfile.encoding=UTF-8",
                    "-Djava.io.tmpdir=" + scratch));
            if (System.getProperty("os.name").equals("Linux")) {
                command.add("-XX:+UseTransparentHugePages");
            }
            command.addAll(arguments);
            return new Launch(command, variables);
        }
    }
}
