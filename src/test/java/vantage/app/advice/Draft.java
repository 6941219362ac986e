package vantage.app.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.inventory.Care;
import vantage.app.inventory.Dimensions;
import vantage.app.inventory.Item;
import vantage.app.inventory.Label;
import vantage.app.inventory.Materials;
import vantage.app.inventory.Unknown;
import vantage.app.inventory.Wishes;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Surface;

/** An ordinary pot, to be changed where a test says. */
final class Draft {
    String id = "pot";
    String title = "Pot";
    String material = "earthenware";
    String location;
    List<Double> sides = List.of(200.0, 150.0, 150.0);
    int parts = 1;
    Set<Surface> mainly = Set.of(Surface.MATT);
    Set<Surface> also = Set.of();
    Set<Surface> finish = Set.of();
    Purpose purpose = Purpose.UNSTATED;
    Double detail;
    Boolean colour;
    Boolean movable;
    Set<Restriction> restrictions = Set.of();
    List<String> unread = List.of();

    static Item item(Consumer<Draft> change) {
        var d = new Draft();
        change.accept(d);
        Set<Surface> anywhere = new HashSet<>(d.mainly);
        anywhere.addAll(d.also);
        return new Item(
                d.id,
                2,
                new Label(d.title, null, null, null, null, null, null, null),
                new Dimensions(null, d.sides, null, d.parts, d.sides.isEmpty() ? Unknown.NOT_GIVEN : null),
                new Materials(d.material, List.of(), d.mainly, anywhere, d.mainly.isEmpty() ? Unknown.NOT_GIVEN : null),
                new Wishes(d.detail, d.purpose, d.finish, d.colour, null),
                new Care(d.location, d.movable, d.restrictions, d.unread, null));
    }

    /** Anything from a bead to a church, with any finish, wishes and restrictions. */
    static List<Item> varied(int count, long seed) {
        var random = new SplittableRandom(seed);
        List<Item> items = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            String id = "object " + index;
            items.add(item(d -> d.vary(id, random)));
        }
        return items;
    }

    private void vary(String newId, SplittableRandom random) {
        id = newId;
        double size = Math.pow(10, random.nextDouble(0.3, 4.6));
        sides = Stream.iterate(size, side -> side * Math.pow(random.nextDouble(0.1, 1), 1.5))
                .limit(random.nextInt(20) == 0 ? 0 : random.nextInt(1, 4))
                .sorted(Comparator.reverseOrder())
                .toList();
        mainly = Set.of(Surface.values()[random.nextInt(Surface.values().length)]);
        also = some(Surface.values(), 0.1, random);
        finish = some(Surface.values(), 0.03, random);
        purpose = Purpose.values()[random.nextInt(Purpose.values().length)];
        detail = random.nextBoolean() ? null : size * Math.pow(10, random.nextDouble(-3.5, -1.5));
        colour = random.nextBoolean() ? null : random.nextBoolean();
        movable = random.nextBoolean() ? null : random.nextInt(4) > 0;
        restrictions = some(Restriction.values(), 0.25, random);
        unread = random.nextInt(30) == 0 ? List.of("ask first") : List.of();
    }

    private static <T> Set<T> some(T[] all, double chance, SplittableRandom random) {
        return Stream.of(all).filter(each -> random.nextDouble() < chance).collect(Collectors.toSet());
    }
}
