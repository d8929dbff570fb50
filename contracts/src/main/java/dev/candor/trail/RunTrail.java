package dev.candor.trail;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * A run's entries in order. They are JSON as it was stored, so that an entry of any release reads whole. Each has
 * {@code run_id}, {@code seq}, {@code type}, {@code at}, {@code stage}, {@code id} and {@code hash} beside the fields of
 * its type.
 */
public record RunTrail(String runId, String caller, List<ObjectNode> entries, List<Flag> flags) {}
