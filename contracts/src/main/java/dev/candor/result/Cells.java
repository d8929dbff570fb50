package dev.candor.result;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values in a result. */
final class Cells {
    /** Sums of binary fractions differ past this digit with the order in which they were added. */
    private static final int TRUSTED_DIGITS = 12;

    private static final Pattern MIDNIGHT = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[T ]00:00(:00(\\.0+)?)?");
    private static final String NULL = "\0null";

    private Cells() {}

    /** The same text for the same value, whichever type an engine or a query gave it. */
    static String canonical(@Nullable Object cell) {
        if (cell == null) {
            return NULL;
        } else if (cell instanceof Boolean truth) {
            return truth ? "1" : "0";
        } else if (cell instanceof Long whole) {
            return whole.toString();
        } else if (cell instanceof Number number) {
            return withoutNoise(new BigDecimal(number.toString())).toPlainString();
        }
        Matcher midnight = MIDNIGHT.matcher(cell.toString());
        return midnight.matches() ? midnight.group(1) : cell.toString();
    }

    /** Rounds only decimals, and never the first two, so that large amounts keep their cents. */
    private static BigDecimal withoutNoise(BigDecimal number) {
        int wholeDigits = number.precision() - number.scale();
        int decimals = Math.max(2, TRUSTED_DIGITS - wholeDigits);
        return number.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros();
    }
}
