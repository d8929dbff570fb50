package dev.candor.stack;

import com.fasterxml.jackson.core.JacksonException;
import dev.candor.message.Json;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The folder that holds all of one stack's files, readable by its owner alone. */
public final class StateFolder {
    private static final Set<PosixFilePermission> PRIVATE_FOLDER = PosixFilePermissions.fromString("rwx------");
    static final Set<PosixFilePermission> PRIVATE_FILE = PosixFilePermissions.fromString("rw-------");

    private final Path root;

    public StateFolder(Path root) {
        try {
            // The path identifies the stack's processes, so every spelling of it must give the same one.
            this.root = root.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path root() {
        return root;
    }

    public Path log(Part part) {
        return root.resolve("logs").resolve(part.id() + ".log");
    }

    /** A folder inside this one, made if need be. */
    public Path folder(String name) throws IOException {
        claim();
        return Files.createDirectories(root.resolve(name), PosixFilePermissions.asFileAttribute(PRIVATE_FOLDER));
    }

    /** The JSON file of this name, if it has been written. */
    public <T> Optional<T> read(String name, Class<T> type) throws IOException {
        Path file = root.resolve(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Json.MAPPER.readValue(Files.readAllBytes(file), type));
        } catch (JacksonException e) {
            // The parser's message may quote a secret.
            throw stale("has a damaged " + name);
        }
    }

    public void write(String name, Object value) throws IOException {
        claim();
        replace(root.resolve(name), Json.text(value));
    }

    /** Gives a private file its new content in one step. */
    public static void replace(Path file, String content) throws IOException {
        Path draft = Files.createTempFile(file.getParent(), ".", ".tmp");
        Files.writeString(draft, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static void delete(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> paths = Files.walk(tree)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** Waits until no other command holds the lock of this name, and keeps them out until closed. */
    public Closeable lock(String name, Consumer<String> progress) throws IOException {
        claim();
        FileChannel lock = FileChannel.open(
                root.resolve(name + ".lock"),
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
                PosixFilePermissions.asFileAttribute(PRIVATE_FILE));
        if (lock.tryLock() == null) {
            progress.accept("Waiting for another command to finish with this stack...");
            lock.lock();
        }
        return lock;
    }

    StackException stale(String cause) {
        return new StackException(
                "The state folder %s %s: run `candor down` and move it away, or choose another with --state."
                        .formatted(root, cause));
    }

    /** A folder that holds someone's other files keeps its permissions, since all that we add to it is private. */
    private void claim() throws IOException {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw new StackException(root + " is a file: choose a folder with --state.");
        }
        Files.createDirectories(root);
        if (!Files.isWritable(root)) {
            throw new StackException("You may not write to " + root + ": choose a folder of your own with --state.");
        }
        try (Stream<Path> files = Files.list(root)) {
            if (files.findAny().isEmpty()) {
                Files.setPosixFilePermissions(root, PRIVATE_FOLDER);
            }
        }
        if (Files.getPosixFilePermissions(root).contains(PosixFilePermission.OTHERS_WRITE)) {
            throw new StackException("Other users may write to " + root + ": choose a private folder with --state.");
        }
    }
}
