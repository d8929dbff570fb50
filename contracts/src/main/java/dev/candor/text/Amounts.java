package dev.candor.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers as a sentence shows them. */
public final class Amounts {
    private static final Map<String, String> SYMBOLS = Map.of("USD", "$", "EUR", "€", "GBP", "£", "BRL", "R$");
    private static final MathContext SMALL_NUMBER_DIGITS = new MathContext(3, RoundingMode.HALF_UP);

    private Amounts() {}

    /**
     * The number with its unit: $2,328.60, 12.5% (of a fraction in {@code percent}), 1,500 ms. It has at most two
     * decimals, or three significant digits when it is below 1, so that nothing is rounded to zero.
     */
    public static String format(Number number, @Nullable String unit) {
        var value = new BigDecimal(number.toString());
        if (unit == null || unit.isBlank()) {
            return digits(value, 0);
        }
        if (unit.equals("percent")) {
            return digits(value.movePointRight(2), 0) + "%";
        }
        String symbol = SYMBOLS.get(unit);
        if (symbol != null) {
            return (value.signum() < 0 ? "-" : "") + symbol + digits(toCents(value.abs()), 2);
        }
        return digits(value, 0) + (unit.equals("%") ? "" : " ") + unit;
    }

    private static BigDecimal toCents(BigDecimal value) {
        BigDecimal cents = value.setScale(2, RoundingMode.HALF_UP);
        return cents.signum() == 0 ? value : cents;
    }

    private static String digits(BigDecimal value, int leastDecimals) {
        boolean small = value.abs().compareTo(BigDecimal.ONE) < 0;
        BigDecimal rounded = small ? value.round(SMALL_NUMBER_DIGITS) : value.setScale(2, RoundingMode.HALF_UP);
        var format = new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.ROOT));
        format.setMinimumFractionDigits(leastDecimals);
        format.setMaximumFractionDigits(Math.max(leastDecimals, rounded.scale()));
        return format.format(rounded);
    }
}
