package dev.candor.metrics.request;

import dev.candor.text.Words;
import java.util.List;

/** The closed list of operators that a filter may use. */
public enum Comparison {
    IN("IN", "is"),
    NOT_IN("NOT IN", "is not"),
    GT(">", "is over"),
    GTE(">=", "is at least"),
    LT("<", "is under"),
    LTE("<=", "is at most"),
    IS_NULL("IS NULL", "has no value"),
    NOT_NULL("IS NOT NULL", "has a value");

    private final String sql;
    private final String words;

    Comparison(String sql, String words) {
        this.sql = sql;
        this.words = words;
    }

    public boolean takesList() {
        return this == IN || this == NOT_IN;
    }

    boolean takesNothing() {
        return this == IS_NULL || this == NOT_NULL;
    }

    /** What has no value is none of the listed values, so {@code not_in} keeps it. */
    public String sql(String subject, List<String> values) {
        if (takesNothing()) {
            return subject + " " + sql;
        }
        String test =
                subject + " " + sql + (takesList() ? " (" + String.join(", ", values) + ")" : " " + values.get(0));
        return this == NOT_IN ? "(" + test + " OR " + subject + " IS NULL)" : test;
    }

    public String words(String subject, List<String> values) {
        return (subject + " " + words + " " + Words.list(values, "or")).strip();
    }
}
