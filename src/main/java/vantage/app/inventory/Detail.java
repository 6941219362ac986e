package vantage.app.inventory;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.rules.delivery.Purpose;

/** Something about an object that a manager can correct. Restrictions are not among them. */
public enum Detail {
    DIMENSIONS,
    MATERIAL,
    FINISH,
    WEIGHT,
    PURPOSE,
    FINEST_DETAIL,
    COLOUR,
    PRIORITY,
    LOCATION,
    TITLE,
    TYPE,
    RIGHTS,
    DESCRIPTION;

    /** As it would stand in a cell; empty if the item does not say. */
    public String of(Item item) {
        Wishes wishes = item.wishes();
        Object value = switch (this) {
            case TITLE -> item.label().title();
            case DESCRIPTION -> item.label().description();
            case TYPE -> item.label().type();
            case RIGHTS -> item.label().rights();
            case MATERIAL -> item.materials().typed();
            case DIMENSIONS -> item.dimensions().typed();
            case WEIGHT -> measure(item.dimensions().weightKg(), "kg");
            case FINISH -> wishes.finish().stream().map(Detail::word).collect(Collectors.joining(", "));
            case PURPOSE -> wishes.purpose() == Purpose.UNSTATED ? null : word(wishes.purpose());
            case FINEST_DETAIL -> measure(wishes.finestDetailMm(), "mm");
            case COLOUR -> wishes.colour() == null ? null : wishes.colour() ? "yes" : "no";
            case PRIORITY -> wishes.priority();
            case LOCATION -> item.care().location();
        };
        return Objects.toString(value, "");
    }

    /** Whether a correction of this makes up for a cell of that meaning which could not be read. */
    public boolean makesUpFor(Meaning column) {
        return column == meaning()
                || (this == DIMENSIONS && column.isSide())
                || (this == FINISH && column == Meaning.MATERIAL);
    }

    Meaning meaning() {
        return Meaning.valueOf(name());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Three decimals would look like thousands. */
    private static @Nullable String measure(@Nullable Double amount, String unit) {
        if (amount == null) {
            return null;
        }
        BigDecimal rounded = new BigDecimal(amount, new MathContext(6)).stripTrailingZeros();
        return (rounded.scale() == 3 ? rounded.setScale(4) : rounded).toPlainString() + " " + unit;
    }
}
