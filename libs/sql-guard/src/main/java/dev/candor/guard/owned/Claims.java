package dev.candor.guard.owned;

import dev.candor.contract.ColumnType;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import dev.candor.message.Caller;
import dev.candor.message.ViolationCode;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** Turns a caller's claims into the values that a row filter binds. */
final class Claims {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}(\\.\\d{1,18})?");

    private Claims() {}

    static List<Object> values(Expr.Claim claim, Caller caller, boolean several) {
        List<String> held = caller.claim(claim.name());
        if (held.isEmpty()) {
            throw forbidden(claim, "which the caller lacks");
        }
        if (held.size() > 1 && !several) {
            throw forbidden(claim, "and needs one value of it where the caller has several");
        }
        return held.stream().map(value -> typed(value, claim)).toList();
    }

    /** Claims are text, and not every engine compares text with a number or a truth value. */
    private static Object typed(String value, Expr.Claim claim) {
        if (claim.type() == ColumnType.BOOLEAN && (value.equals("true") || value.equals("false"))) {
            return Boolean.valueOf(value);
        }
        if (!claim.type().numeric()) {
            return value;
        }
        if (!NUMBER.matcher(value).matches()) {
            throw forbidden(claim, "and the caller's is not a number");
        }
        return value.contains(".") ? new BigDecimal(value) : Long.valueOf(value);
    }

    private static Halt forbidden(Expr.Claim claim, String trouble) {
        String message = "This role's rows are chosen by the claim " + claim.name() + ", " + trouble + ".";
        return new Halt(new Finding(ViolationCode.FORBIDDEN, message, Place.NOWHERE));
    }
}
