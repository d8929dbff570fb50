package dev.candor.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run says that it is for. */
public record Declaration(@Nullable String objective, List<String> scope) {}
