package dev.candor.stack;

import dev.candor.demo.Demo;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;

/** The demo's contract and its data up to today, in the state folder. */
final class DemoFiles {
    private DemoFiles() {}

    /** The variables that make a stack serve the demo. */
    static Map<String, String> prepare(StateFolder state, LocalDate today) throws IOException {
        Path folder = state.folder("demo");
        String contract = Demo.contract();
        // A new name restarts the answerer, which then profiles the new days.
        Path data = folder.resolve("demo-%s-%08x.sqlite".formatted(today, contract.hashCode()));
        if (!Files.exists(data)) {
            writeData(data, today);
        }
        return Map.of(
                "CANDOR_CONTRACTS",
                writeContract(folder, contract).toString(),
                "CANDOR_SOURCE_DEMO_URL",
                "jdbc:sqlite:" + data.toUri());
    }

    private static void writeData(Path data, LocalDate today) throws IOException {
        try (DirectoryStream<Path> older = Files.newDirectoryStream(data.getParent(), "demo-*.sqlite*")) {
            for (Path file : older) {
                Files.delete(file);
            }
        }
        Demo.write(data, today);
        Files.setPosixFilePermissions(data, StateFolder.PRIVATE_FILE);
    }

    /** Leaves an edited contract alone, which it knows by the copy that it keeps of what it wrote. */
    private static Path writeContract(Path folder, String text) throws IOException {
        Path contract = folder.resolve("demo.yaml");
        Path original = folder.resolve("demo.original");
        boolean outdated = Files.exists(original)
                && Files.exists(contract)
                && !Files.readString(original).equals(text)
                && Files.mismatch(original, contract) < 0;
        if (outdated || !Files.exists(contract)) {
            StateFolder.replace(contract, text);
            StateFolder.replace(original, text);
        }
        return contract;
    }
}
