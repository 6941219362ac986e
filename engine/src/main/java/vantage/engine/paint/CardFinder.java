package vantage.engine.paint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.paint.ColourCard.Corner;

/** Looks for spots of one size that lie on a grid, and takes the grid for a card only if it has a card's colours. */
final class CardFinder {
    /** Reducing a picture quietens its noise and sharpens its edges, so the smallest size is tried first. */
    private static final int[] SIZES = {500, 1000, 2000};

    private static final double LIKE_AREAS = 3;
    /** The furthest patch of a card lies within this many sides of a patch from any other. */
    private static final double REACH = 12;
    /** The steps of the grid are looked for among so many of a spot's nearest neighbours. */
    private static final int NEIGHBOURS = 4;
    /** The fewest spots that must lie within one step of the first each way, within two, and so on. */
    private static final int[] FEWEST = {7, 10, 12, 14};
    /** How far a spot may be from its node, in sides of a patch. */
    private static final double SLACK = 0.4;

    private static final int PLACES = 3;

    private CardFinder() {}

    static Optional<List<Corner>> find(RgbImage picture) {
        for (int size : SIZES) {
            RgbImage small = picture.within(size);
            List<Spot> spots = Spot.in(small);
            Optional<List<Corner>> found = spots.stream()
                    .flatMap(first -> gridsAbout(first, spots).stream())
                    .flatMap(CardFinder::placings)
                    .filter(grid -> Patches.of(small, grid, PLACES).isCard())
                    .findFirst()
                    .map(grid -> corners(
                            grid,
                            picture.width() / (double) small.width(),
                            picture.height() / (double) small.height()));
            if (found.isPresent() || small.equals(picture)) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static List<CardGrid> gridsAbout(Spot first, List<Spot> spots) {
        double side = Math.sqrt(first.area());
        Corner start = first.centre();
        List<Corner> near = spots.stream()
                .filter(spot -> spot.area() < LIKE_AREAS * first.area() && first.area() < LIKE_AREAS * spot.area())
                .map(Spot::centre)
                .filter(at -> Math.abs(at.column() - start.column()) < REACH * side
                        && Math.abs(at.row() - start.row()) < REACH * side)
                .sorted(Comparator.comparingDouble(start::distanceTo))
                .toList();
        List<CardGrid> grids = new ArrayList<>();
        for (int one = 1; one <= NEIGHBOURS && near.size() >= FEWEST[FEWEST.length - 1]; one++) {
            for (int other = 1; other <= NEIGHBOURS; other++) {
                Vec3 across = step(start, near.get(one));
                Vec3 down = step(start, near.get(other));
                if (across.cross(down).z() > first.area()) {
                    var guess = new CardGrid(across, down, new Vec3(start.column(), start.row(), 1));
                    grown(guess, near, SLACK * side).ifPresent(grids::add);
                }
            }
        }
        return grids;
    }

    /** Fits the grid to ever more of the spots, so that it follows their perspective outwards. */
    private static Optional<CardGrid> grown(CardGrid guess, List<Corner> spots, double slack) {
        CardGrid grid = guess;
        for (int reach = 1; reach <= FEWEST.length; reach++) {
            List<CardGrid.Node> nodes = new ArrayList<>();
            for (int v = -reach; v <= reach; v++) {
                for (int u = -reach; u <= reach; u++) {
                    Corner expected = grid.at(u, v);
                    Corner nearest = Collections.min(spots, Comparator.comparingDouble(expected::distanceTo));
                    if (nearest.distanceTo(expected) < slack) {
                        nodes.add(new CardGrid.Node(u, v, nearest));
                    }
                }
            }
            if (nodes.size() < FEWEST[reach - 1]) {
                return Optional.empty();
            }
            grid = CardGrid.through(nodes);
        }
        return Optional.of(grid);
    }

    /** A spot with neighbours all round may be any of the eight inner patches, of a card that lies any way round. */
    private static Stream<CardGrid> placings(CardGrid grid) {
        return Stream.iterate(grid, CardGrid::turned)
                .limit(4)
                .flatMap(turned -> IntStream.range(0, 8)
                        .mapToObj(inner -> turned.from(-1 - inner % 4, inner < 4 ? -1 : -2, 1, 1)));
    }

    private static List<Corner> corners(CardGrid grid, double across, double down) {
        double before = -ColourCard.HALF_PATCH;
        double right = Patches.ACROSS - 1 + ColourCard.HALF_PATCH;
        double bottom = Patches.DOWN - 1 + ColourCard.HALF_PATCH;
        return Stream.of(
                        grid.at(before, before),
                        grid.at(right, before),
                        grid.at(right, bottom),
                        grid.at(before, bottom))
                .map(at -> new Corner(at.column() * across, at.row() * down))
                .toList();
    }

    private static Vec3 step(Corner from, Corner to) {
        return new Vec3(to.column() - from.column(), to.row() - from.row(), 0);
    }
}
