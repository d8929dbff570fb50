package dev.candor.message;

import dev.candor.message.Refusal.Reason;

/** Why a query was sent back, gravest first. */
public enum ViolationCode {
    NOT_READ_ONLY(Kind.POLICY, Reason.NOT_READ_ONLY),
    PII(Kind.POLICY, Reason.PII),
    UNCERTIFIED(Kind.POLICY, Reason.UNCERTIFIED),
    FORBIDDEN(Kind.POLICY, Reason.FORBIDDEN),
    FORBIDDEN_FUNCTION(Kind.POLICY, Reason.FORBIDDEN),
    TOO_COMPLEX(Kind.POLICY, Reason.UNVERIFIED),
    SYNTAX(Kind.POLICY, Reason.UNVERIFIED),
    UNSUPPORTED(Kind.POLICY, Reason.UNVERIFIED),
    UNKNOWN_TABLE(Kind.POLICY, Reason.INSUFFICIENT_CONTEXT),
    UNKNOWN_COLUMN(Kind.POLICY, Reason.INSUFFICIENT_CONTEXT),
    AMBIGUOUS_COLUMN(Kind.POLICY, Reason.UNVERIFIED),

    UNKNOWN_METRIC(Kind.METRIC_QUERY, Reason.INSUFFICIENT_CONTEXT),
    UNKNOWN_DIMENSION(Kind.METRIC_QUERY, Reason.INSUFFICIENT_CONTEXT),
    DIMENSION_NOT_ALLOWED(Kind.METRIC_QUERY, Reason.INSUFFICIENT_CONTEXT),
    UNKNOWN_OPERATOR(Kind.METRIC_QUERY, Reason.INSUFFICIENT_CONTEXT),
    INVALID_METRIC_QUERY(Kind.METRIC_QUERY, Reason.INSUFFICIENT_CONTEXT),

    UNKNOWN_VALUE(Kind.MEANING, Reason.INSUFFICIENT_CONTEXT),
    FAN_OUT(Kind.MEANING, Reason.UNVERIFIED),
    JOIN_OFF_KEY(Kind.MEANING, Reason.UNVERIFIED),
    MISSING_JOIN(Kind.MEANING, Reason.UNVERIFIED),
    BARE_COLUMN(Kind.MEANING, Reason.UNVERIFIED),
    NULLABLE_NOT_IN(Kind.MEANING, Reason.UNVERIFIED),
    INTEGER_DIVISION(Kind.MEANING, Reason.UNVERIFIED),
    FALSE_LABEL(Kind.MEANING, Reason.UNVERIFIED),
    SINGLE_ROW_GROUP(Kind.MEANING, Reason.UNVERIFIED),
    TYPE_MISMATCH(Kind.MEANING, Reason.UNVERIFIED),
    OUTER_COLUMN(Kind.MEANING, Reason.UNVERIFIED),
    CONTRADICTION(Kind.MEANING, Reason.UNVERIFIED),

    DATABASE_ERROR(Kind.DRAFT, Reason.UNVERIFIED),
    UNEXPECTED_COLUMNS(Kind.DRAFT, Reason.UNVERIFIED),
    RISKY_DRAFT(Kind.DRAFT, Reason.UNVERIFIED);

    public enum Kind {
        /** The SQL may not run. */
        POLICY,
        /** The SQL would run, and probably give a wrong answer. Only these can be waived. */
        MEANING,
        /** A metric query does not fit the contract. */
        METRIC_QUERY,
        /** A draft did not do what it said. */
        DRAFT
    }

    private final Kind kind;
    private final Reason reason;

    ViolationCode(Kind kind, Reason reason) {
        this.kind = kind;
        this.reason = reason;
    }

    public Kind kind() {
        return kind;
    }

    /** The reason of a run that is refused for this violation. */
    public Reason reason() {
        return reason;
    }
}
