package vantage.app.inventory;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import vantage.app.BadInputException;
import vantage.app.inventory.table.Cell;

/** Puts what a manager typed into an item, read just as a cell of an inventory is. Use it from one thread. */
public final class Corrector {
    private static final int MOST_CHARACTERS = 10_000;

    private final MaterialTable materials = new MaterialTable(null);
    private final Map<List<?>, Read> known = new HashMap<>();

    /** An item that says nothing but what was typed. */
    private record Read(Item item, List<Problem> problems) {}

    /** Throws {@link BadInputException} if an inventory with this in a cell would have a problem. */
    public void check(Detail detail, String typed) {
        if (typed.length() > MOST_CHARACTERS) {
            throw new BadInputException("A text can have at most 10,000 characters.");
        }
        Read read = read(detail, typed);
        if (read.item.dimensions().unknown() == Unknown.UNITS_MISSING) {
            throw new BadInputException(Problems.quoted(typed) + " has no unit. Type it, as in 12 x 8 x 3 cm.");
        }
        if (!read.problems.isEmpty()) {
            throw new BadInputException(read.problems.get(0).message());
        }
    }

    /** An empty text makes the detail unknown. */
    public Item corrected(Item item, Map<Detail, String> typed) {
        Function<Detail, Item> source =
                detail -> typed.containsKey(detail) ? read(detail, typed.get(detail)).item : item;
        Care care = item.care();
        return new Item(
                item.id(),
                item.row(),
                new Label(
                        source.apply(Detail.TITLE).label().title(),
                        source.apply(Detail.DESCRIPTION).label().description(),
                        source.apply(Detail.TYPE).label().type(),
                        item.label().date(),
                        item.label().maker(),
                        item.label().place(),
                        item.label().subject(),
                        source.apply(Detail.RIGHTS).label().rights()),
                dimensions(item, source, typed.containsKey(Detail.WEIGHT)),
                source.apply(Detail.MATERIAL).materials(),
                new Wishes(
                        source.apply(Detail.FINEST_DETAIL).wishes().finestDetailMm(),
                        source.apply(Detail.PURPOSE).wishes().purpose(),
                        source.apply(Detail.FINISH).wishes().finish(),
                        source.apply(Detail.COLOUR).wishes().colour(),
                        source.apply(Detail.PRIORITY).wishes().priority()),
                new Care(
                        source.apply(Detail.LOCATION).care().location(),
                        care.movable(),
                        care.restrictions(),
                        care.unreadRestrictions(),
                        care.notes()));
    }

    /** A size may tell of a weight and of parts too. One that does not leaves them as they were. */
    private static Dimensions dimensions(Item item, Function<Detail, Item> source, boolean weighed) {
        Dimensions size = source.apply(Detail.DIMENSIONS).dimensions();
        Double weightKg = weighed || size.weightKg() == null
                ? source.apply(Detail.WEIGHT).dimensions().weightKg()
                : size.weightKg();
        int parts = size.parts() > 1 ? size.parts() : item.dimensions().parts();
        return new Dimensions(size.typed(), size.sidesMm(), weightKg, parts, size.unknown());
    }

    private Read read(Detail detail, String typed) {
        return known.computeIfAbsent(List.of(detail, typed), unused -> {
            var layout = new Layout(
                    List.of(detail.meaning().spelling()),
                    List.of(new Heading(detail.meaning(), 0, Heading.Match.CHOSEN)),
                    new ColumnChoices(List.of()),
                    null);
            var entry = new Entry(1, List.of(Cell.of(typed)), Set.of());
            var problems = new Problems();
            Item item = new ItemReader(layout, List.of(entry), materials, problems).read("", entry);
            return new Read(item, problems.inOrder(0));
        });
    }
}
