package dev.candor.planner;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

/** The planner's own settings. {@code objective} is {@code CANDOR_OBJECTIVE}. */
@ConfigMapping(prefix = "candor")
public interface PlannerSettings {
    /** What runs are for, unless a question says otherwise. */
    Optional<String> objective();

    /** The systems that runs are meant to read, unless a question says otherwise. */
    Optional<List<String>> scope();
}
