package dev.candor.warehouse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the drivers' values into the few kinds that an answer holds. */
final class Cells {
    /** All that a double is sure to hold. Digits past these are the noise in 0.1 + 0.2. */
    private static final MathContext DOUBLE_DIGITS = new MathContext(15);

    private static final double EXACT_WHOLE_NUMBERS = 0x1p53;
    /** JSON writers refuse to spell out more. */
    private static final int LONGEST_FRACTION = 9999;

    private static final int LAST_YEAR = 999_999;

    private Cells() {}

    static @Nullable Object of(@Nullable Object value, ZoneId zone) {
        if (value == null || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Number number) {
            return number(number);
        }
        if (value instanceof byte[] bytes) {
            return "\\x" + HexFormat.of().formatHex(bytes);
        }
        if (value instanceof OffsetDateTime instant) {
            return infinity(instant.getYear())
                    .orElseGet(() -> DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(instant.atZoneSameInstant(zone)));
        }
        if (value instanceof LocalDateTime time) {
            return infinity(time.getYear()).orElseGet(() -> DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time));
        }
        if (value instanceof LocalDate date) {
            return infinity(date.getYear()).orElseGet(date::toString);
        }
        return value instanceof LocalTime time ? DateTimeFormatter.ISO_LOCAL_TIME.format(time) : value.toString();
    }

    /** At least the bytes that the cell and its comma take in JSON. */
    static long bytes(@Nullable Object cell) {
        if (cell instanceof String text) {
            return text.chars().mapToLong(Cells::bytesOfChar).sum() + "\"\",".length();
        }
        return (cell instanceof BigDecimal number ? number.toPlainString() : String.valueOf(cell)).length() + 1L;
    }

    private static int bytesOfChar(int character) {
        if (character < ' ' || Character.isSurrogate((char) character)) {
            return 6;
        }
        if (character < 0x80) {
            return character == '"' || character == '\\' ? 2 : 1;
        }
        return character < 0x800 ? 2 : 3;
    }

    private static Object number(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal.scale() > LONGEST_FRACTION ? decimal.toPlainString() : decimal;
        }
        if (number instanceof BigInteger whole) {
            return whole.bitLength() < Long.SIZE ? Long.valueOf(whole.longValue()) : new BigDecimal(whole);
        }
        return number instanceof Double || number instanceof Float
                ? floating(number)
                : Long.valueOf(number.longValue());
    }

    private static Object floating(Number number) {
        double value = number.doubleValue();
        if (!Double.isFinite(value)) {
            return number.toString();
        }
        if (value == Math.rint(value) && Math.abs(value) <= EXACT_WHOLE_NUMBERS) {
            return BigDecimal.valueOf((long) value);
        }
        BigDecimal rounded = new BigDecimal(number.toString(), DOUBLE_DIGITS).stripTrailingZeros();
        return rounded.setScale(Math.max(rounded.scale(), 0));
    }

    /** The drivers stand the furthest dates that they have for the infinite ones. */
    private static Optional<String> infinity(int year) {
        return Math.abs(year) > LAST_YEAR ? Optional.of(year > 0 ? "infinity" : "-infinity") : Optional.empty();
    }
}
