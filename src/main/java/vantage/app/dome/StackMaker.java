package vantage.app.dome;

import java.util.Comparator;
import java.util.List;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.NaturalOrder;
import vantage.engine.focus.FocusStack;
import vantage.engine.focus.Focused;
import vantage.engine.image.RgbImage;
import vantage.engine.relief.Framing;
import vantage.engine.relief.HeightMap;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.HousePolicy;
import vantage.rules.photo.PhotoPolicy;
import vantage.sensor.dome.Pngs;
import vantage.sensor.read.Source;

/** Shape from focus, from files to a sharp picture, a depth map and a mesh. */
public final class StackMaker {
    private static final int MOST_SLICES = 1000;

    /** A slice and the sharp picture of this size fit in a gibibyte beside the rest. */
    private static final double MOST_PIXELS = 25e6;

    private StackMaker() {}

    /**
     * Takes the slices in the natural order of their names.
     *
     * @param step how far the focus moves from one slice to the next, in the units of the size
     * @param farFirst whether the first slice is focused furthest from the camera
     */
    public static Stack make(
            List<Source> slices, double step, Size size, boolean farFirst, Workers workers, Progress progress) {
        int count = slices.size();
        Series series = nearFirst(slices, farFirst);
        int middle = count / 2;
        Focused focused = new FocusStack(count, slice -> series.read(slice, series.quarterTurns(middle)))
                .merge(workers, progress);
        HeightMap relief = focused.relief();
        if (!HousePolicy.over(PhotoPolicy.STANDARD)
                .givesASurface(relief.measured().shrunk(1).count())) {
            throw new BadInputException("Nothing in these " + count + " pictures comes into focus and leaves it again."
                    + " A stack must start in front of the object and end behind it, with its files numbered in that"
                    + " order, and the object needs some texture.");
        }
        var evidence = new StackEvidence(
                count,
                relief.measuredShare(),
                focused.outOfRangeShare(),
                Math.abs(focused.growth()) * (count - 1),
                series.reduction() * focused.shiftPixels(),
                focused.hollow());
        Content depth = out -> Pngs.write(relief, middle - (count - 1), middle, out);
        RgbImage sharp = focused.sharp();
        // On a rail, what is in focus always has the same magnification, so the growth of the picture is perspective.
        var inPixels = new Framing(
                series.reduction() * sharp.width(), series.reduction() * sharp.height(), focused.growth() / step);
        Framing framing = size.framing(relief, sharp, inPixels, step);
        return new Stack(relief.mesh(sharp, framing, step), framing, sharp, depth, evidence);
    }

    private static Series nearFirst(List<Source> slices, boolean farFirst) {
        if (slices.size() < FocusStack.FEWEST_SLICES || slices.size() > MOST_SLICES) {
            throw new BadInputException("A focus stack needs from " + FocusStack.FEWEST_SLICES + " to " + MOST_SLICES
                    + " pictures, and this one has " + slices.size() + ". Take it again with another step.");
        }
        Comparator<Source> order = Comparator.comparing(Source::name, NaturalOrder.OF_NAMES);
        return new Series(
                slices.stream().sorted(farFirst ? order.reversed() : order).toList(), MOST_PIXELS);
    }
}
