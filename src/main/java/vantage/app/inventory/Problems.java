package vantage.app.inventory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Collects the problems of one inventory. */
final class Problems {
    private static final int MOST_LISTED = 10;
    private static final String GIVE_UNITS =
            " When you import it, say which unit is meant, or put the unit in the cells"
                    + " or in the heading, as in \"Height (cm)\".";

    private final List<Problem> found = new ArrayList<>();
    private final List<Problem> withoutUnits = new ArrayList<>();

    /** A user's text, short and on one line, for a message. */
    static String quoted(String typed) {
        return "\"" + StringUtils.abbreviate(typed.replace('\n', ' '), "…", 80) + "\"";
    }

    static String listed(List<Integer> rows) {
        return rows.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                + (rows.size() > MOST_LISTED ? " and " + (rows.size() - MOST_LISTED) + " more" : "");
    }

    void add(int row, @Nullable String column, String message) {
        found.add(new Problem(row, column, message));
    }

    /** {@code fault} is the rest of a sentence that begins with the cell's text. */
    void add(Entry entry, Field field, String fault) {
        add(entry.row(), field.text(), quoted(entry.text(field)) + " " + fault);
    }

    void addMissingUnits(Entry entry, Field field) {
        withoutUnits.add(new Problem(
                entry.row(), field.text(), "Units are missing in " + quoted(entry.text(field)) + "." + GIVE_UNITS));
    }

    /** Where many rows lack units, one option settles them all, so they are one problem. */
    List<Problem> inOrder(int headerRow) {
        List<Problem> all = new ArrayList<>();
        if (withoutUnits.size() > MOST_LISTED) {
            List<Integer> rows =
                    withoutUnits.stream().map(Problem::row).sorted().toList();
            all.add(new Problem(
                    headerRow,
                    null,
                    "Units are missing: the sizes of " + rows.size() + " objects are bare numbers (rows " + listed(rows)
                            + "), and Vantage does not guess their unit." + GIVE_UNITS));
        } else {
            all.addAll(withoutUnits);
        }
        all.addAll(found);
        all.sort(Comparator.comparingInt(Problem::row));
        return all;
    }
}
