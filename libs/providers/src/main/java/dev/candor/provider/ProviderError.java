package dev.candor.provider;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** A provider's HTTP error, with the {@code Retry-After} that langchain4j's own exceptions drop. */
public final class ProviderError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final String body;
    private final Duration retryAfter;

    public ProviderError(int status, String body, @Nullable String retryAfter) {
        super("HTTP " + status);
        this.status = status;
        this.body = body;
        this.retryAfter = retryAfter == null ? Duration.ZERO : parseRetryAfter(retryAfter.strip());
    }

    /** Reasoning models take no temperature, and only their error says which those are. */
    public boolean rejectsTemperature() {
        return status == 400 && body.contains("temperature");
    }

    public int status() {
        return status;
    }

    public String body() {
        return body;
    }

    public Duration retryAfter() {
        return retryAfter;
    }

    public boolean mayPass() {
        return status == 408 || status == 429 || status >= 500;
    }

    /** The header holds either seconds or a date. */
    private static Duration parseRetryAfter(String header) {
        if (header.matches("\\d{1,9}")) {
            return Duration.ofSeconds(Long.parseLong(header));
        }
        try {
            Duration wait =
                    Duration.between(Instant.now(), ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME));
            return wait.isNegative() ? Duration.ZERO : wait;
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }
}
