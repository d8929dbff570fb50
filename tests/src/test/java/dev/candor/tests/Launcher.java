package dev.candor.tests;

import dev.candor.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code ./candor}, as a user with no settings runs it. */
public record Launcher(Path state) {
    public record Result(int exit, String out, String err) {}

    public Result run(String... arguments) throws IOException, InterruptedException {
        return run(Map.of(), arguments);
    }

    public Result run(Map<String, String> variables, String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(Shared.projectRoot().resolve("candor").toString()));
        command.addAll(List.of(arguments));
        Path out = Files.createTempFile(state.getParent(), "out", ".txt");
        Path err = Files.createTempFile(state.getParent(), "err", ".txt");
        var builder = new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("CANDOR_"));
        builder.environment().put("CANDOR_STATE", state.toString());
        builder.environment().putAll(variables);
        Process process = builder.start();
        process.getOutputStream().close();
        return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
    }
}
