package dev.candor.tests.bench;

import dev.candor.testing.Shared;
import dev.candor.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A virtual environment for one reference, which is installed under {@code tests/target} on first use. */
record Python(Path folder) {
    static Python with(String name, String... requirements) throws IOException, InterruptedException {
        var python = new Python(Shared.projectRoot().resolve("tests/target").resolve(name));
        Path installed = python.folder().resolve("installed");
        if (!Files.exists(installed)) {
            CriticBenchmark.output("python3", "-m", "venv", python.folder().toString());
            python.run(List.of("-m", "pip", "install", "--quiet"), requirements);
            Files.createFile(installed);
        }
        return python;
    }

    /** Runs the script beside this class, and returns the last line that it prints. */
    String script(String name, String... arguments) throws IOException, InterruptedException {
        String output = run(List.of("-c", Resources.text(Python.class, name)), arguments)
                .strip();
        return output.substring(output.lastIndexOf('\n') + 1);
    }

    private String run(List<String> options, String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(folder.resolve("bin/python").toString()));
        command.addAll(options);
        command.addAll(List.of(arguments));
        return CriticBenchmark.output(command.toArray(String[]::new));
    }
}
