package vantage.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import vantage.ontology.account.Figure;
import vantage.ontology.account.SourceScan;

/** Numbers and times as people read them, whatever the machine's locale. */
public final class Wording {
    private static final String GAP = "\u00A0";
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern(
                    "d MMMM yyyy 'at' HH:mm 'UTC'", Locale.UK)
            .withZone(ZoneOffset.UTC);

    private Wording() {}

    public static String of(Figure figure) {
        double value = figure.value();
        return switch (figure.unit()) {
            case NUMBER -> number(value);
            case SHARE -> share(value);
            case MILLIMETRES -> Math.abs(value) < 1e3 ? number(value) + GAP + "mm" : number(value / 1e3, 4) + GAP + "m";
            case SQUARE_MILLIMETRES -> area(value);
            case UNSCALED -> number(value) + GAP + "(unscaled)";
            case DEGREES -> number(value) + "°";
            case PIXELS -> number(value) + GAP + "pixels";
            case BYTES -> bytes((long) value);
        };
    }

    /** Three significant digits, but every digit before the point. */
    public static String number(double value) {
        return number(value, 3);
    }

    public static String count(long count, String noun) {
        return number((double) count) + GAP + noun + (count == 1 ? "" : "s");
    }

    /** Such as "3 scans", "40 photographs" or "1 scan and 12 photographs". */
    public static String sources(List<SourceScan> sources) {
        long photographs = sources.stream().filter(SourceScan::isPhotograph).count();
        String scans = count(sources.size() - photographs, "scan");
        if (photographs == 0) {
            return scans;
        }
        return (photographs < sources.size() ? scans + " and " : "") + count(photographs, "photograph");
    }

    /** Says 0% and 100% only when they are exact: a little filled surface is not none. */
    public static String share(double share) {
        if (share > 0 && share < 0.001) {
            return "under" + GAP + "0.1%";
        }
        if (share > 0.999 && share < 1) {
            return "over" + GAP + "99.9%";
        }
        return number(Math.rint(1000 * share) / 10) + "%";
    }

    public static String bytes(long bytes) {
        if (bytes < 1_000) {
            return count(bytes, "byte");
        }
        if (bytes < 999_500) {
            return number(bytes / 1e3) + GAP + "kB";
        }
        return bytes < 999_500_000 ? number(bytes / 1e6) + GAP + "MB" : number(bytes / 1e9) + GAP + "GB";
    }

    public static String duration(Duration time) {
        if (time.toMillis() < 1_000) {
            return "under a second";
        }
        long seconds = Math.round(time.toMillis() / 1e3);
        return seconds < 120 ? count(seconds, "second") : count(Math.round(seconds / 60.0), "minute");
    }

    public static String moment(Instant instant) {
        return MOMENT.format(instant);
    }

    private static String area(double squareMm) {
        if (squareMm < 1e2) {
            return number(squareMm) + GAP + "mm²";
        }
        return squareMm < 1e6 ? number(squareMm / 1e2) + GAP + "cm²" : number(squareMm / 1e6) + GAP + "m²";
    }

    private static String number(double value, int digits) {
        BigDecimal rounded = Math.abs(value) >= Math.pow(10, digits - 1)
                ? BigDecimal.valueOf(Math.round(value))
                : new BigDecimal(value, new MathContext(digits));
        NumberFormat format = NumberFormat.getNumberInstance(Locale.UK);
        format.setMaximumFractionDigits(9);
        return format.format(rounded);
    }
}
