package dev.candor.model.context;

import java.util.List;

/**
 * What a model is told about the data.
 *
 * @param stable the same for every question of one role, so it goes first, where a provider can cache it
 * @param particular what was chosen for this question, the profile's facts and today's date
 * @param matches the stored values that the question names
 * @param tables the certified tables that it describes
 * @param metrics the metrics that it describes
 */
public record Briefing(
        String stable,
        String particular,
        String matches,
        List<String> tables,
        List<String> metrics,
        int estimatedTokens) {}
