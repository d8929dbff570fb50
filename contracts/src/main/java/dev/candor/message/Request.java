package dev.candor.message;

import java.time.Instant;

/**
 * A question from the gateway, with the caller that it established.
 *
 * @param body the question as {@link QuestionReader} reads it
 */
public record Request(String runId, Caller caller, Instant askedAt, String body) {}
