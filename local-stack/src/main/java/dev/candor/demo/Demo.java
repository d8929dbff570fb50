package dev.candor.demo;

import static java.util.Objects.requireNonNull;

import dev.candor.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;

/** A generated SaaS company, and the contract that describes it. */
public final class Demo {
    private Demo() {}

    /** Writes the company as it stood at the end of {@code upTo}. The file is replaced whole, or not at all. */
    public static void write(Path sqliteFile, LocalDate upTo) {
        Path target = sqliteFile.toAbsolutePath();
        Path unfinished = target.resolveSibling(target.getFileName() + ".new");
        try {
            Files.createDirectories(requireNonNull(target.getParent()));
            Files.deleteIfExists(unfinished);
            fill(unfinished, upTo);
            Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | SQLException e) {
            throw new IllegalStateException("Cannot write the demo database " + target + ": " + e.getMessage(), e);
        }
    }

    /** The contract's YAML. */
    public static String contract() {
        return Resources.text(Demo.class, "demo.yaml");
    }

    private static void fill(Path file, LocalDate upTo) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                Statement statement = database.createStatement()) {
            database.setAutoCommit(false);
            statement.executeUpdate(Resources.text(Demo.class, "schema.sql"));
            new Company(new Rows(database), upTo).write();
            database.commit();
        }
    }
}
