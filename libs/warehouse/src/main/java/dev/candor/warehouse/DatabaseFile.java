package dev.candor.warehouse;

import dev.candor.contract.Dialect;
import dev.candor.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A SQLite or DuckDB database.
 *
 * @param options DuckDB's {@code ;name=value} settings, or nothing
 */
record DatabaseFile(Dialect dialect, Path path, String options) {
    private static final int HEADER_BYTES = 16;
    private static final int DUCKDB_CHECKSUM_BYTES = 8;

    /** Changes when the file is written to or replaced. */
    record Version(@Nullable Object identity, FileTime modified) {}

    static DatabaseFile of(SourceAddress address) {
        return ofUrl(address.dialect(), address.jdbcUrl().replaceFirst("^jdbc:\\w+:", ""));
    }

    /** From what follows {@code jdbc:sqlite:} or {@code jdbc:duckdb:}. The file need not be there yet. */
    static DatabaseFile ofUrl(Dialect dialect, String location) {
        String path = StringUtils.substringBefore(location, startOfOptions(dialect));
        String options = dialect == Dialect.DUCKDB ? location.substring(path.length()) : "";
        if (!options.matches("(;(memory_limit|threads)=[\\w. ]+){0,2};?")) {
            throw new IllegalArgumentException("A DuckDB URL may set only memory_limit and threads.");
        }
        if (path.startsWith("file:")) {
            // As in SQLite, a plus sign is itself, and so is a percent sign that begins no escape.
            String escaped = path.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
            path = URLDecoder.decode(escaped, StandardCharsets.UTF_8).replaceFirst("^file:(//)?", "");
        }
        if (path.isEmpty() || path.matches("(:memory|:resource|md|memory|ducklake|https?|s3):.*")) {
            throw new IllegalArgumentException("A SQLite or DuckDB source must be a file on this machine.");
        }
        return new DatabaseFile(dialect, Path.of(path).toAbsolutePath(), options);
    }

    static DatabaseFile ofContent(Path path) {
        if (!Files.isRegularFile(path)) {
            throw new IllegalArgumentException("The source is not a URL, and there is no file at that path.");
        }
        Dialect dialect = dialectOf(path);
        String reserved = startOfOptions(dialect);
        if (path.toAbsolutePath().toString().contains(reserved)) {
            throw new IllegalArgumentException(
                    "The driver cannot open a path with \"" + reserved + "\" in it; rename the file.");
        }
        return new DatabaseFile(dialect, path.toAbsolutePath(), "");
    }

    private static String startOfOptions(Dialect dialect) {
        return dialect == Dialect.SQLITE ? "?" : ";";
    }

    private static Dialect dialectOf(Path path) {
        String header;
        try (InputStream file = Files.newInputStream(path)) {
            header = new String(file.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new IllegalArgumentException("The source's file cannot be read; check its permissions.");
        }
        if (header.startsWith("SQLite format 3")) {
            return Dialect.SQLITE;
        }
        if (header.startsWith("DUCK", DUCKDB_CHECKSUM_BYTES)) {
            return Dialect.DUCKDB;
        }
        throw new IllegalArgumentException("The source's file is neither a SQLite nor a DuckDB database.");
    }

    SourceAddress address() {
        return new SourceAddress(dialect, "jdbc:" + Words.of(dialect) + ":" + path + options, null, null);
    }

    String stem() {
        return String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    /** Empty while the file is missing or has nothing in it. */
    Optional<Version> version() {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.isRegularFile() && file.size() > 0
                    ? Optional.of(new Version(file.fileKey(), file.lastModifiedTime()))
                    : Optional.empty();
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
