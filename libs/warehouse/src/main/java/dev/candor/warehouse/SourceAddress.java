package dev.candor.warehouse;

import dev.candor.contract.Dialect;
import dev.candor.text.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a source is, and who reads it. Neither {@link #toString} nor any message repeats what it holds.
 *
 * @param jdbcUrl has no user and no password; a file's path in it is absolute
 */
public record SourceAddress(
        Dialect dialect,
        String jdbcUrl,
        @Nullable String user,
        @Nullable String password) {
    private static final Pattern SCHEME = Pattern.compile("(?i)jdbc:.*|[a-z][a-z0-9+.-]*://.*", Pattern.DOTALL);
    private static final Pattern FILE_URL = Pattern.compile("(?i)jdbc:(sqlite|duckdb):(.*)", Pattern.DOTALL);

    /**
     * Reads a JDBC URL, a {@code postgresql://} URL, or the path of a SQLite or DuckDB file.
     *
     * @throws IllegalArgumentException with a sentence for the user
     */
    public static SourceAddress parse(String source) {
        String text = source.strip();
        if (PostgresUrl.isOne(text)) {
            return PostgresUrl.parse(text);
        }
        Matcher fileUrl = FILE_URL.matcher(text);
        try {
            if (fileUrl.matches()) {
                Dialect dialect = Dialect.valueOf(fileUrl.group(1).toUpperCase(Locale.ROOT));
                return DatabaseFile.ofUrl(dialect, fileUrl.group(2)).address();
            }
            if (!text.isEmpty() && !SCHEME.matcher(text).matches()) {
                return DatabaseFile.ofContent(Path.of(text)).address();
            }
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException("The source's path has a character that this system's files cannot.");
        }
        throw new IllegalArgumentException(
                "A source is a postgresql:// URL, a JDBC URL for PostgreSQL, SQLite or DuckDB, or a SQLite or DuckDB file.");
    }

    /** The source of a contract, if one is set. The user and password variables win over those in the URL. */
    public static Optional<SourceAddress> fromEnvironment(String contractName, Map<String, String> env) {
        String prefix = variablePrefix(contractName);
        String url = env.getOrDefault(prefix + "URL", "");
        if (url.isBlank()) {
            return Optional.empty();
        }
        SourceAddress address;
        try {
            address = parse(url);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(prefix + "URL: " + e.getMessage(), e);
        }
        String user = env.getOrDefault(prefix + "USER", "");
        String password = env.getOrDefault(prefix + "PASSWORD", "");
        return Optional.of(new SourceAddress(
                address.dialect,
                address.jdbcUrl,
                user.isEmpty() ? address.user : user,
                password.isEmpty() ? address.password : password));
    }

    /** As in {@code CANDOR_SOURCE_SHOP_}, which {@code URL}, {@code USER} or {@code PASSWORD} completes. */
    public static String variablePrefix(String contractName) {
        return "CANDOR_SOURCE_" + contractName.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_") + "_";
    }

    /** The variables from which {@link #fromEnvironment} reads this address back. */
    public Map<String, String> environment(String contractName) {
        String prefix = variablePrefix(contractName);
        Map<String, String> variables = new LinkedHashMap<>();
        variables.put(prefix + "URL", jdbcUrl);
        if (user != null) {
            variables.put(prefix + "USER", user);
        }
        if (password != null) {
            variables.put(prefix + "PASSWORD", password);
        }
        return variables;
    }

    /** A name for this source's contract, from the name of its database or file. */
    public String name() {
        String database = dialect == Dialect.POSTGRESQL
                ? PostgresUrl.database(jdbcUrl)
                : DatabaseFile.of(this).stem();
        String name = Words.fold(database).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
        if (name.isEmpty()) {
            return "source";
        }
        return Character.isDigit(name.charAt(0)) ? "source_" + name : name;
    }

    @Override
    public String toString() {
        return "a " + Words.of(dialect) + " source";
    }
}
