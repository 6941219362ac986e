package vantage.engine.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;

/** Finds and reads a photographed colour card of 24 patches. */
public final class ColourCard {
    /** From the centre of a patch to its edge, in steps of the grid. */
    static final double HALF_PATCH = 0.43;

    /** People pick the centres of the corner patches, their corners, or the card's. Margins are tried in these steps. */
    private static final double MARGIN_STEP = 0.11;

    private static final int MARGINS = 10;
    private static final int PLACES_TO_SEARCH = 3;
    private static final int PLACES_TO_READ = 15;
    private static final double LEAST_STEP_PIXELS = 8;
    private static final double CLIPPED = 0.98;
    private static final int MOST_CLIPPED = 3;
    /** A card under even light is corrected to well within this. */
    private static final double MOST_ERROR = 6;

    private ColourCard() {}

    /** A place in a picture, in pixels from its top left corner. */
    public record Corner(double column, double row) {
        double distanceTo(Corner other) {
            return StrictMath.hypot(column - other.column, row - other.row);
        }
    }

    public sealed interface Reading {}

    /**
     * Errors are the mean CIEDE2000 difference from the card's true colours.
     *
     * @param errorAfter with each patch corrected by a fit to the other patches alone
     */
    public record Read(ColourCorrection correction, double errorBefore, double errorAfter) implements Reading {}

    /** The reason is a clause. */
    public record Doubtful(String reason) implements Reading {}

    /** The four corners of the patches of a card that is wholly in view, if the picture has one. */
    public static Optional<List<Corner>> find(RgbImage picture) {
        return CardFinder.find(picture);
    }

    /** Takes the four corners, in any order, of the card or of its patches. The card may lie any way round. */
    public static Reading read(RgbImage picture, List<Corner> corners) {
        if (corners.size() != 4 || !corners.stream().allMatch(corner -> isWithin(corner, picture))) {
            return new Doubtful("a card needs four corners within the picture");
        }
        CardGrid grid = grids(corners).stream()
                .map(tried -> Map.entry(
                        tried, Patches.of(picture, tried, PLACES_TO_SEARCH).merit()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        Patches patches = Patches.of(picture, grid, PLACES_TO_READ);
        if (!patches.isCard()) {
            return new Doubtful("the corners do not enclose the 24 patches of a colour card");
        }
        if (Math.min(grid.at(2, 1).distanceTo(grid.at(3, 1)), grid.at(2, 1).distanceTo(grid.at(2, 2)))
                < LEAST_STEP_PIXELS) {
            return new Doubtful("the card is too small in the picture");
        }
        return judge(patches.lights());
    }

    private static Reading judge(List<Vec3> lights) {
        List<Integer> sound = IntStream.range(0, lights.size())
                .filter(patch -> brightest(lights.get(patch)) < CLIPPED)
                .boxed()
                .toList();
        if (lights.size() - sound.size() > MOST_CLIPPED) {
            return new Doubtful("the card is overexposed");
        }
        double before = 0;
        double after = 0;
        for (int patch = 0; patch < lights.size(); patch++) {
            List<Integer> others = new ArrayList<>(sound);
            others.remove(Integer.valueOf(patch));
            before += CardFit.error(ColourCorrection.NONE, lights, patch) / lights.size();
            after += CardFit.error(CardFit.of(lights, others), lights, patch) / lights.size();
        }
        return after <= MOST_ERROR
                ? new Read(
                        after < before ? CardFit.of(lights, sound) : ColourCorrection.NONE,
                        before,
                        Math.min(before, after))
                : new Doubtful("no one correction suits all the patches, so the card has glare or shadow on it");
    }

    /** Every way in which the patches might lie between the corners. */
    private static List<CardGrid> grids(List<Corner> corners) {
        double column = corners.stream().mapToDouble(Corner::column).sum() / 4;
        double row = corners.stream().mapToDouble(Corner::row).sum() / 4;
        List<Corner> clockwise = corners.stream()
                .sorted(Comparator.comparingDouble(at -> StrictMath.atan2(at.row - row, at.column - column)))
                .toList();
        List<CardGrid> grids = new ArrayList<>();
        for (int first = 0; first < 4; first++) {
            CardGrid square = CardGrid.through(List.of(
                    new CardGrid.Node(0, 0, clockwise.get(first)),
                    new CardGrid.Node(1, 0, clockwise.get((first + 1) % 4)),
                    new CardGrid.Node(1, 1, clockwise.get((first + 2) % 4)),
                    new CardGrid.Node(0, 1, clockwise.get((first + 3) % 4))));
            for (int side = 0; side < MARGINS; side++) {
                for (int top = 0; top < MARGINS; top++) {
                    double across = 1 / (Patches.ACROSS - 1 + 2 * MARGIN_STEP * side);
                    double down = 1 / (Patches.DOWN - 1 + 2 * MARGIN_STEP * top);
                    grids.add(square.from(MARGIN_STEP * side * across, MARGIN_STEP * top * down, across, down));
                }
            }
        }
        return grids;
    }

    private static boolean isWithin(Corner at, RgbImage picture) {
        return at.column >= 0 && at.column <= picture.width() && at.row >= 0 && at.row <= picture.height();
    }

    private static double brightest(Vec3 light) {
        return Math.max(light.x(), Math.max(light.y(), light.z()));
    }
}
