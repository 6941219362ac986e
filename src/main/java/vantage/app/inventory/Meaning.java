package vantage.app.inventory;

import java.util.List;
import java.util.Locale;

/** What a column can hold. */
public enum Meaning {
    ID,
    TITLE,
    DESCRIPTION,
    TYPE,
    DATE,
    MAKER,
    PLACE,
    SUBJECT,
    RIGHTS,
    MATERIAL,
    DIMENSIONS,
    HEIGHT,
    WIDTH,
    DEPTH,
    LENGTH,
    DIAMETER,
    UNITS,
    WEIGHT,
    PARTS,
    FINEST_DETAIL,
    PURPOSE,
    FINISH,
    MOVABLE,
    COLOUR,
    RESTRICTIONS,
    /** Free remarks, which are searched for restrictions. */
    NOTES,
    LOCATION,
    PRIORITY,
    IGNORED;

    /** As it is typed after {@code --column NAME=}. */
    public String spelling() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The symbols of the units that are offered for a column of this meaning. Others are understood too. */
    public List<String> usualUnits() {
        if (!hasUnit()) {
            return List.of();
        }
        return this == WEIGHT ? List.of("g", "kg", "oz", "lb") : List.of("mm", "cm", "m", "in", "ft");
    }

    boolean isSide() {
        return this == HEIGHT || this == WIDTH || this == DEPTH || this == LENGTH || this == DIAMETER;
    }

    boolean isSize() {
        return this == DIMENSIONS || isSide();
    }

    boolean hasUnit() {
        return isSize() || this == WEIGHT || this == FINEST_DETAIL;
    }

    /** Whether several columns can have it at once. */
    boolean addsUp() {
        return this == MATERIAL || this == UNITS || this == RESTRICTIONS || this == NOTES || this == IGNORED;
    }
}
