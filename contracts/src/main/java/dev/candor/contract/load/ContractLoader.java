package dev.candor.contract.load;

import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.yaml.FileError;
import dev.candor.yaml.YamlFile;
import dev.candor.yaml.YamlValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Loads contracts from YAML. Each method throws {@link ContractException} with all the mistakes that it found. */
public final class ContractLoader {

    /** A check that needs the whole contract, such as one that parses its SQL. */
    public interface Check {
        Check NONE = contract -> List.of();

        List<ContractProblem> problems(Contract contract);
    }

    private ContractLoader() {}

    public static Contract load(Path file) {
        return load(YamlFile.read(file), Check.NONE);
    }

    public static Contract parse(String yaml, String fileName) {
        return load(YamlFile.parse(yaml, fileName), Check.NONE);
    }

    public static Contract load(YamlFile file, Check check) {
        YamlValue root = file.root().orElseThrow(() -> new ContractException(file.errors()));
        if (!root.isMapping()) {
            root.report("is not a contract, which begins with keys such as `name:` and `tables:`.");
            throw new ContractException(file.errors());
        }
        Contract contract = ContractReader.read(root);
        if (file.errors().isEmpty()) {
            check.problems(contract)
                    .forEach(problem -> locate(root, problem.keys()).report(problem.message()));
        }
        if (!file.errors().isEmpty()) {
            throw new ContractException(file.errors());
        }
        return contract;
    }

    public static Map<String, Contract> loadAll(Path fileOrFolder) {
        return loadAll(fileOrFolder, Check.NONE);
    }

    /** The contracts by name. */
    public static Map<String, Contract> loadAll(Path fileOrFolder, Check check) {
        Map<String, Contract> contracts = new TreeMap<>();
        List<FileError> errors = new ArrayList<>();
        for (Path file : files(fileOrFolder)) {
            try {
                Contract contract = load(YamlFile.read(file), check);
                if (contracts.putIfAbsent(contract.name(), contract) != null) {
                    errors.add(
                            new FileError(file.toString(), 0, "another file is also named `" + contract.name() + "`."));
                }
            } catch (ContractException e) {
                errors.addAll(e.errors());
            }
        }
        if (errors.isEmpty() && contracts.isEmpty()) {
            errors.add(new FileError(fileOrFolder.toString(), 0, "holds no .yaml or .yml file."));
        }
        if (!errors.isEmpty()) {
            throw new ContractException(errors);
        }
        return contracts;
    }

    /** The file itself, or the folder's YAML files. Hidden ones are editors' backups and a ConfigMap's workings. */
    public static List<Path> files(Path fileOrFolder) {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(fileOrFolder);
        }
        try (Stream<Path> files = Files.list(fileOrFolder)) {
            return files.filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.ya?ml"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new ContractException(List.of(new FileError(fileOrFolder.toString(), 0, "cannot be read: " + e)));
        }
    }

    /** The place that the keys lead to, or the deepest on the way that the file has. */
    private static YamlValue locate(YamlValue root, List<String> keys) {
        YamlValue place = root;
        for (String key : keys) {
            if (place.isMapping()) {
                place = place.entries().getOrDefault(key, place);
            } else if (place.isList() && key.matches("\\d+")) {
                place = place.items().stream()
                        .skip(Long.parseLong(key))
                        .findFirst()
                        .orElse(place);
            }
        }
        return place;
    }
}
