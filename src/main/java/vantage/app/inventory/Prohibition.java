package vantage.app.inventory;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import vantage.app.BadInputException;
import vantage.rules.technique.brief.Restriction;

/**
 * One thing that may not be done to an object, in whichever way its {@link Care} records it.
 *
 * @param words empty, unless they were not understood
 */
public record Prohibition(Kind kind, String words) implements Comparable<Prohibition> {
    /** A {@link Restriction} has the kind of the same name. */
    public enum Kind {
        NO_LASER,
        NO_TURNING_OVER,
        NO_TARGETS,
        NO_HANDLING,
        NO_MOVING,
        UNREAD
    }

    public Prohibition {
        words = kind == Kind.UNREAD ? words.strip() : "";
        if (kind == Kind.UNREAD && words.isEmpty()) {
            throw new BadInputException("Say in words what may not be done to the object.");
        }
    }

    public static Prohibition of(Kind kind) {
        return new Prohibition(kind, "");
    }

    /** All that is forbidden, in a new set. */
    public static SortedSet<Prohibition> in(Care care) {
        SortedSet<Prohibition> all = new TreeSet<>();
        care.restrictions().forEach(each -> all.add(of(Kind.valueOf(each.name()))));
        care.unreadRestrictions().forEach(words -> all.add(new Prohibition(Kind.UNREAD, words)));
        if (Boolean.FALSE.equals(care.movable())) {
            all.add(of(Kind.NO_MOVING));
        }
        return all;
    }

    /** The item with just these forbidden. */
    public static Item only(SortedSet<Prohibition> all, Item item) {
        Set<Restriction> restrictions = EnumSet.noneOf(Restriction.class);
        List<String> unread = new ArrayList<>();
        Boolean movable = Boolean.TRUE.equals(item.care().movable()) ? Boolean.TRUE : null;
        for (Prohibition each : all) {
            switch (each.kind) {
                case UNREAD -> unread.add(each.words);
                case NO_MOVING -> movable = false;
                default -> restrictions.add(Restriction.valueOf(each.kind.name()));
            }
        }
        return item.with(new Care(
                item.care().location(),
                movable,
                restrictions,
                unread,
                item.care().notes()));
    }

    @Override
    public int compareTo(Prohibition other) {
        return kind == other.kind ? words.compareTo(other.words) : kind.compareTo(other.kind);
    }
}
