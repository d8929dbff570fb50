package dev.candor.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Writes the demo's contract, and its data up to today, into a folder for the Compose file. */
public final class DemoExport {
    private DemoExport() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Demo.write(folder.resolve("demo.sqlite"), LocalDate.now(ZoneOffset.UTC));
        Files.writeString(folder.resolve("demo.yaml"), Demo.contract());
    }
}
