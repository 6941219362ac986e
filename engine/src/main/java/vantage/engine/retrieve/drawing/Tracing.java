package vantage.engine.retrieve.drawing;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Quantiles;
import vantage.engine.retrieve.Silhouette;
import vantage.engine.retrieve.drawing.Mask.Blot;
import vantage.engine.retrieve.drawing.Mask.Box;

/**
 * Finds the largest figure on a plain ground of any colour, and fills its outer contour. A filled silhouette, an outline, a
 * photograph and a profile drawing of one vessel all give the same. A caption, a scale bar and a frame are left out.
 */
public final class Tracing {
    /** A picture should be reduced to this. It has detail enough, and the finest pen still shows. */
    public static final int LONGEST_SIDE = 800;

    /** Gaps in a line are closed if they are up to this share of the picture. */
    private static final double GAP = 0.012;

    /** In pixels: a figure that is neither as wide nor as tall is a speck. */
    private static final int SMALLEST = 24;

    /** A figure is drawn in lines if ink covers less than this share of what its rows span. */
    private static final double SPARSE = 0.45;

    /** Its contour is open if it encloses less than this share. */
    private static final double LEAKY = 0.75;

    /** A figure must cover this share of a square on its longer side, or it is only a line. */
    private static final double THINNEST = 0.01;

    private Tracing() {}

    /** Empty if the ground is not plain, or has no figure on it. */
    public static Optional<Silhouette> of(RgbImage picture) {
        int reach = (int) Math.ceil(GAP / 2 * Math.max(picture.width(), picture.height()));
        return Ink.of(picture)
                .flatMap(ink -> figure(ink, reach))
                .map(figure -> solid(figure, reach))
                .filter(solid -> solid.area() >= THINNEST * Math.pow(Math.max(solid.width(), solid.height()), 2))
                .map(Mask::silhouette);
    }

    /** The ink in the box of the largest blot, which takes in the dashes of a centre line. */
    private static Optional<Mask> figure(Mask ink, int reach) {
        List<Blot> blots = ink.grown(reach).blots().stream()
                .filter(blot -> Math.max(blot.box().width(), blot.box().height()) >= SMALLEST + 2 * reach)
                .toList();
        return blots.stream()
                .skip(blots.size() > 1 && isFrame(blots.get(0), blots.get(1)) ? 1 : 0)
                .findFirst()
                .map(blot -> ink.cut(blot.box(), reach + 1));
    }

    /** It is a rectangle, round a figure of at least a third of its height or width. */
    private static boolean isFrame(Blot outer, Blot inner) {
        Box box = outer.box();
        return box.holds(inner.box())
                && (3 * inner.box().height() > box.height() || 3 * inner.box().width() > box.width())
                && outer.mask().get().cut(box, 1).filled().area() > 0.97 * box.width() * box.height();
    }

    private static Mask solid(Mask figure, int reach) {
        boolean lines = figure.area()
                < SPARSE * figure.grown(reach).spanned().shrunk(reach).area();
        Mask whole = (lines ? HalfProfile.completed(figure, reach + 1) : figure).grown(reach);
        Mask main = whole.blots().get(0).mask().get();
        Mask filled = main.filled();
        if (!lines) {
            return filled.shrunk(reach);
        }
        // A centre line or a rim line that runs on past the vessel is worn away, and does not grow back.
        int wear = penWidth(figure) / 2 + 1;
        Mask spanned = main.spanned();
        return (filled.area() < LEAKY * spanned.area() ? spanned : filled)
                .shrunk(reach + wear)
                .grown(wear);
    }

    /** Among the shortest of the runs of ink across the picture. */
    private static int penWidth(Mask ink) {
        double[] lengths = IntStream.range(0, ink.height())
                .mapToObj(ink::runs)
                .flatMapToDouble(ends ->
                        IntStream.range(0, ends.length / 2).mapToDouble(k -> ends[2 * k + 1] - ends[2 * k]))
                .toArray();
        return (int) Quantiles.of(lengths, 0.2);
    }
}
