package vantage.app.advice;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Item;
import vantage.app.inventory.Unknown;
import vantage.rules.technique.brief.Entry;
import vantage.rules.technique.brief.Subject;
import vantage.rules.technique.brief.Surface;

/** Restates an inventory's item as the facts that the rules take. */
final class Subjects {
    private Subjects() {}

    static Subject of(Item item) {
        Set<Surface> seen = item.wishes().finish();
        Set<Surface> inferred = item.materials().mainly();
        Set<Surface> mainly = corrected(inferred, seen);
        Set<Surface> anywhere = EnumSet.noneOf(Surface.class);
        anywhere.addAll(item.materials().anywhere());
        anywhere.removeAll(inferred);
        anywhere.addAll(mainly);
        return new Subject(
                item.dimensions().sidesMm(),
                sizeDoubt(item.dimensions().unknown()),
                Objects.requireNonNullElse(item.dimensions().weightKg(), 0.0),
                item.dimensions().parts(),
                FlatKinds.include(item),
                mainly,
                anywhere,
                !seen.isEmpty(),
                item.wishes().purpose(),
                item.wishes().finestDetailMm(),
                item.wishes().colour(),
                item.care().movable(),
                item.care().restrictions(),
                !item.care().unreadRestrictions().isEmpty());
    }

    static Entry entryOf(Item item) {
        return new Entry(
                item.id(),
                Objects.toString(item.label().title(), ""),
                Objects.toString(item.label().type(), ""),
                Objects.toString(item.materials().typed(), ""),
                Objects.toString(item.care().location(), ""));
    }

    /** A finish that somebody saw adds to what the material suggests, and replaces only what it contradicts. */
    private static Set<Surface> corrected(Set<Surface> inferred, Set<Surface> seen) {
        Set<Surface> surfaces = EnumSet.noneOf(Surface.class);
        surfaces.addAll(inferred);
        if (seen.contains(Surface.MATT)) {
            surfaces.removeAll(Set.of(Surface.GLOSSY, Surface.METALLIC));
        }
        // Frosted or black glass stops enough light to be seen. Gloss says nothing either way: clear glass is glossy.
        if ((seen.contains(Surface.MATT) || seen.contains(Surface.DARK)) && surfaces.remove(Surface.TRANSPARENT)) {
            surfaces.add(Surface.TRANSLUCENT);
        }
        surfaces.addAll(seen);
        return surfaces;
    }

    private static String sizeDoubt(@Nullable Unknown cause) {
        if (cause == null) {
            return "";
        }
        return switch (cause) {
            case NOT_GIVEN -> "No size is recorded.";
            case UNITS_MISSING -> "The inventory has numbers, but their units are missing.";
            case AMBIGUOUS_NUMBER -> "A number in its dimensions can be read in two ways.";
            case CONTRADICTORY -> "The sizes that are recorded disagree.";
            case NOT_THE_OBJECT -> "Only its frame, its box or a part of it was measured.";
            case NOT_UNDERSTOOD -> "Its dimensions could not be read.";
        };
    }
}
