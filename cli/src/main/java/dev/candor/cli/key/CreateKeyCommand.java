package dev.candor.cli.key;

import dev.candor.cli.CommandException;
import dev.candor.cli.terminal.Screen;
import dev.candor.identity.ApiKey;
import dev.candor.identity.KeyFile;
import dev.candor.yaml.YamlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "create", description = "Print a new API key, and add its hash to the keys file.")
final class CreateKeyCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "The caller. Keys with one name share their runs.")
    String name = "";

    @Mixin
    ClaimOptions claims = new ClaimOptions();

    @Option(
            names = "--expires",
            paramLabel = "DATE",
            description = "The first day, in UTC, on which it no longer works.")
    @Nullable
    LocalDate expires;

    @Option(
            names = "--file",
            paramLabel = "FILE",
            defaultValue = "${env:CANDOR_API_KEYS:-candor-keys.yaml}",
            description = "The keys file. Default: CANDOR_API_KEYS, else candor-keys.yaml.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    Path file;

    @Override
    public Integer call() throws IOException {
        if (!ApiKey.NAME.matcher(name).matches()) {
            throw new ParameterException(spec.commandLine(), "NAME must be " + ApiKey.NAME_RULE + ".");
        }
        String secret = ApiKey.newSecret();
        var key = new ApiKey(name, ApiKey.hashOf(secret), claims.byName(spec), expires);
        if (!key.worksOn(LocalDate.now(ZoneOffset.UTC))) {
            throw new ParameterException(spec.commandLine(), "--expires must be a day that is still to come.");
        }
        append(key);
        spec.commandLine().getOut().println(secret);
        Screen.err(spec).line("Copy the key now: only its hash is kept. A gateway takes it when started with");
        Screen.err(spec).line("CANDOR_API_KEYS=" + file.toAbsolutePath());
        return 0;
    }

    /** The result is read first, because a file that does not load locks every key out. */
    private void append(ApiKey key) throws IOException {
        String before = Files.exists(file) ? Files.readString(file) : "";
        String addition = (before.isEmpty() || before.endsWith("\n") ? "" : "\n") + KeyFile.lineFor(key);
        KeyFile after = KeyFile.of(YamlFile.parse(before + addition, file.toString()));
        if (!after.errors().isEmpty()) {
            throw new CommandException("No key was made, since the file would not load with it: "
                    + after.errors().get(0));
        }
        Files.writeString(file, addition, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
