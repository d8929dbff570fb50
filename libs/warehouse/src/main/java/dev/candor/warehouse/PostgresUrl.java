package dev.candor.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Dialect;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads PostgreSQL URLs. It is stricter than the driver, which would log a malformed one in full. */
final class PostgresUrl {
    private static final Pattern SCHEME = Pattern.compile("(?i)(jdbc:)?postgres(?:ql)?(?:\\+\\w+)?:");
    /** People paste passwords unescaped, so the login runs to the last {@code @} that is not in an option's value. */
    private static final Pattern LOGIN = Pattern.compile("((?:(?!\\?\\w+=).)*)@");

    private static final Pattern LOCATION = Pattern.compile("([^/?]*)(?:/([^/?]*))?(?:\\?(.*))?");
    private static final Pattern HOST = Pattern.compile("(?:\\[[0-9a-fA-F:.]+]|[\\w.-]*)(?::([1-9]\\d{0,4}))?");
    private static final int LONGEST_URL = 1000;
    private static final int LAST_PORT = 65_535;
    private static final Map<String, String> LIBPQ_OPTIONS = Map.of(
            "application_name", "ApplicationName",
            "connect_timeout", "connectTimeout",
            "channel_binding", "channelBinding",
            "gssencmode", "gssEncMode");

    private PostgresUrl() {}

    static boolean isOne(String text) {
        return SCHEME.matcher(text).lookingAt();
    }

    static SourceAddress parse(String url) {
        if (url.length() > LONGEST_URL) {
            throw new IllegalArgumentException("The URL is over " + LONGEST_URL
                    + " characters long; give a long password in the source's _PASSWORD variable.");
        }
        boolean jdbc = url.toLowerCase(Locale.ROOT).startsWith("jdbc:");
        String rest = SCHEME.matcher(url).replaceFirst("");
        rest = rest.startsWith("//") ? rest.substring(2) : "/" + rest;
        Map<String, String> options = new LinkedHashMap<>();
        Matcher login = LOGIN.matcher(rest);
        if (login.lookingAt()) {
            readLogin(login.group(1), options);
            rest = rest.substring(login.end());
        }
        Matcher location = LOCATION.matcher(rest);
        if (!location.matches()) {
            throw malformed();
        }
        readOptions(requireNonNullElse(location.group(3), ""), jdbc, options);
        String user = options.remove("user");
        String password = options.remove("password");
        String database = encode(decode(requireNonNullElse(location.group(2), ""), jdbc));
        String jdbcUrl = "jdbc:postgresql://" + hosts(location.group(1)) + "/" + database + query(options);
        return new SourceAddress(Dialect.POSTGRESQL, jdbcUrl, user, password);
    }

    static String database(String jdbcUrl) {
        return decode(jdbcUrl.replaceFirst("^[^/]*//[^/]*/([^?]*).*", "$1"), true);
    }

    private static void readLogin(String login, Map<String, String> options) {
        String[] parts = login.split(":", 2);
        if (!parts[0].isEmpty()) {
            options.put("user", decode(parts[0], false));
        }
        if (parts.length == 2) {
            options.put("password", decode(parts[1], false));
        }
    }

    private static void readOptions(String query, boolean jdbc, Map<String, String> options) {
        for (String option : query.split("&", -1)) {
            String[] parts = option.split("=", 2);
            if (parts[0].matches("host|hostaddr|port|dbname")) {
                throw new IllegalArgumentException(
                        "Give the host, port and database before the question mark, as in postgresql://host:5432/database.");
            }
            if (!option.isEmpty()) {
                options.put(
                        LIBPQ_OPTIONS.getOrDefault(parts[0], parts[0]),
                        parts.length == 2 ? decode(parts[1], jdbc) : "");
            }
        }
    }

    private static String hosts(String hosts) {
        var checked = new StringJoiner(",");
        for (String host : hosts.split(",", -1)) {
            Matcher parts = HOST.matcher(host);
            if (!parts.matches() || (parts.group(1) != null && Integer.parseInt(parts.group(1)) > LAST_PORT)) {
                throw malformed();
            }
            checked.add(host.isEmpty() || host.startsWith(":") ? "localhost" + host : host);
        }
        return checked.toString();
    }

    private static String query(Map<String, String> options) {
        var query = new StringJoiner("&", "?", "").setEmptyValue("");
        options.forEach((name, value) -> query.add(name + "=" + encode(value)));
        return query.toString();
    }

    /** The JDBC driver reads a plus sign as a space, and libpq does not. */
    private static String decode(String text, boolean plusIsSpace) {
        try {
            return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException quotesTheText) {
            throw new IllegalArgumentException("The URL has a % that starts no escape; write it as %25.");
        }
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException(
                "The URL is not of the form postgresql://user:password@host:5432/database.");
    }
}
