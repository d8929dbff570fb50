package dev.candor.contract.load;

import dev.candor.yaml.FileError;
import java.util.List;
import java.util.stream.Collectors;

/** Every mistake that keeps a contract from loading. */
public final class ContractException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<FileError> errors;

    public ContractException(List<FileError> errors) {
        super(errors.stream().map(FileError::toString).collect(Collectors.joining("\n")));
        this.errors = List.copyOf(errors);
    }

    public List<FileError> errors() {
        return errors;
    }
}
