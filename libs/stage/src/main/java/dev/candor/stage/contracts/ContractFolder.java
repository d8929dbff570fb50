package dev.candor.stage.contracts;

import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractException;
import dev.candor.contract.load.ContractLoader;
import dev.candor.yaml.FileError;
import dev.candor.yaml.YamlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The contracts in a file or a folder as it changes. A broken edit leaves the last good version in force. */
final class ContractFolder {
    private static final Logger LOG = Logger.getLogger(ContractFolder.class);

    /** The file's identity is part of it, because a ConfigMap changes by swapping a link. */
    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

    private final Path path;
    private final ContractLoader.Check check;
    private final Map<Path, Contract> lastGood = new HashMap<>();
    private final Set<Path> broken = new HashSet<>();
    private Map<Path, Stamp> seen;
    private Map<Path, Stamp> loaded = Map.of();
    private volatile Map<String, Contract> byName = Map.of();
    private volatile Set<String> outdated = Set.of();
    private volatile int brokenFiles;
    private volatile boolean anyUnloaded;

    ContractFolder(Path path, ContractLoader.Check check) {
        this.path = path;
        this.check = check;
        seen = stamps();
        if (seen.isEmpty()) {
            LOG.errorf("CANDOR_CONTRACTS names %s, where there is no contract yet.", path);
        }
        load(seen);
    }

    Map<String, Contract> byName() {
        return byName;
    }

    boolean anyUnloaded() {
        return anyUnloaded;
    }

    boolean isOutdated(String name) {
        return outdated.contains(name);
    }

    int brokenFiles() {
        return brokenFiles;
    }

    /**
     * Loads what has changed, once it has stood still since the previous call: half of a file that is being saved may
     * be a valid contract that lacks its roles. Returns whether it loaded anything.
     */
    synchronized boolean refresh() {
        Map<Path, Stamp> now = stamps();
        boolean due = now.equals(seen) && !now.equals(loaded);
        if (due) {
            load(now);
        }
        seen = now;
        return due;
    }

    private void load(Map<Path, Stamp> stamps) {
        lastGood.keySet().retainAll(stamps.keySet());
        broken.retainAll(stamps.keySet());
        stamps.forEach((file, stamp) -> {
            if (!stamp.equals(loaded.get(file)) || broken.contains(file)) {
                load(file);
            }
        });
        loaded = stamps;
        Map<String, Contract> contracts = new TreeMap<>();
        lastGood.values().forEach(contract -> contracts.put(contract.name(), contract));
        byName = Collections.unmodifiableMap(contracts);
        outdated = broken.stream()
                .map(lastGood::get)
                .filter(Objects::nonNull)
                .map(Contract::name)
                .collect(Collectors.toSet());
        brokenFiles = broken.size();
        anyUnloaded = !lastGood.keySet().containsAll(broken);
    }

    private void load(Path file) {
        try {
            Contract contract = ContractLoader.load(YamlFile.read(file), check);
            lastGood.forEach((otherFile, other) -> {
                if (!otherFile.equals(file) && other.name().equals(contract.name())) {
                    throw new ContractException(
                            List.of(new FileError(file.toString(), 0, "has the same `name` as " + otherFile + ".")));
                }
            });
            lastGood.put(file, contract);
            broken.remove(file);
            LOG.infof("Contract %s is at version %s.", contract.name(), contract.version());
        } catch (ContractException e) {
            broken.add(file);
            Contract kept = lastGood.get(file);
            String consequence = kept == null ? "is not served" : "stays at version " + kept.version();
            LOG.errorf("A contract is broken, and %s:%n%s", consequence, e.getMessage());
        }
    }

    private Map<Path, Stamp> stamps() {
        Map<Path, Stamp> stamps = new TreeMap<>();
        for (Path file : ContractLoader.files(path)) {
            try {
                var attributes = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
            } catch (IOException e) {
                LOG.debugf("%s is gone: %s", file, e);
            }
        }
        return stamps;
    }
}
