package dev.candor.guard.tree;

import dev.candor.message.ViolationCode;

/** Unwinds from a mistake after which the rest of the SQL cannot be read. It never leaves the library. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Finding finding;

    public Halt(Finding finding) {
        super(finding.message(), null, false, false);
        this.finding = finding;
    }

    public static Halt syntax(String message, Place at) {
        return new Halt(new Finding(ViolationCode.SYNTAX, message, at));
    }

    public static Halt unsupported(String message, Place at) {
        return new Halt(new Finding(ViolationCode.UNSUPPORTED, message, at));
    }

    public static Halt tooComplex(String message, Place at) {
        return new Halt(new Finding(ViolationCode.TOO_COMPLEX, message, at));
    }

    public Finding finding() {
        return finding;
    }
}
