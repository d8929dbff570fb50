package dev.candor.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.CommandException;
import dev.candor.cli.introspect.Introspection;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.RowCounts;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.metrics.ContractChecks;
import dev.candor.stack.StateFolder;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The contracts that a stack is to serve: the user's own, and one for each source that has none among them. */
final class ContractFiles {
    private final @Nullable Path given;
    private final StateFolder state;
    private final Consumer<String> progress;
    private final Map<String, Contract> contracts = new TreeMap<>();
    private final List<Path> paths = new ArrayList<>();

    ContractFiles(@Nullable Path given, StateFolder state, Consumer<String> progress) {
        this.given = given;
        this.state = state;
        this.progress = progress;
        if (given != null) {
            if (!Files.exists(given)) {
                throw new CommandException("There is no file or folder " + given
                        + ": give the contracts' place with `candor up --contracts`, or run `candor up --demo`.");
            }
            paths.add(given);
            if (!ContractLoader.files(given).isEmpty()) {
                contracts.putAll(ContractChecks.loadAll(given));
            }
        }
    }

    Map<String, Contract> contracts() {
        return contracts;
    }

    /** Makes sure that there is a contract of this name. A file that exists is never written again. */
    void require(String name, SourceAddress source) throws IOException {
        if (contracts.containsKey(name)) {
            return;
        }
        Path folder = given != null && Files.isDirectory(given) ? given : state.folder("contracts");
        Path file = folder.resolve(name + ".yaml");
        if (Files.exists(file)) {
            progress.accept("Using the contract " + file + ". Delete it to have a new one written from the source.");
        } else {
            write(file, name, source);
        }
        Contract contract = ContractChecks.loadAll(file).get(name);
        if (contract == null) {
            throw new CommandException(file + " is no longer named `" + name + "`: rename the file to match.");
        }
        contracts.put(name, contract);
        if (!folder.equals(given)) {
            paths.add(file);
        }
    }

    private void write(Path file, String name, SourceAddress source) throws IOException {
        progress.accept("Reading the schema of `" + name + "`...");
        Outline outline = Introspection.outline(source, name);
        RowCounts.addTo(outline);
        StateFolder.replace(file, outline.yaml());
        progress.accept("Wrote the contract " + file + ". Review which columns are `sensitive`, which tables are"
                + " `certified`, and its keys and metrics; an edit takes effect at once.");
        outline.metrics.values().stream()
                .findFirst()
                .map(metric -> "A first question: candor ask --contract %s \"%s\"".formatted(name, metric.label))
                .ifPresent(progress);
    }

    /** The one path that the services are given: for several files, a folder of links to them. */
    Path served() throws IOException {
        if (contracts.isEmpty()) {
            throw new CommandException(given + " holds no .yaml or .yml file: add a contract, or give a --source.");
        }
        if (paths.size() == 1) {
            return paths.get(0);
        }
        Path folder =
                state.folder("served/" + UUID.nameUUIDFromBytes(paths.toString().getBytes(UTF_8)));
        for (int index = 0; index < paths.size(); index++) {
            Path link = folder.resolve(index + ".yaml");
            if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(link, paths.get(index));
            }
        }
        return folder;
    }
}
