package vantage.engine.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.paint.PickFit.Trial;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;

/** Finds the camera of a photograph from points that a person picked both in it and on the model. */
public final class Resection {
    /** A camera has seven unknowns, and six picks leave enough over to show a wrong one. */
    public static final int FEWEST_PICKS = 6;

    public static final int MOST_PICKS = 50;

    /** The error of a careful pick, as a share of the picture's diagonal. */
    private static final double NOISE = 0.0007;
    /** The most error in the picks, and the most doubt about any place, as shares of the picks' spread. */
    private static final double MOST_ERROR = 0.025;

    private static final double MOST_DOUBT = 0.08;
    /** As a share of the focal length. A flat subject seen squarely looks the same through any lens. */
    private static final double MOST_FOCAL_DOUBT = 0.3;
    /** Another camera, turned further than this and worse by fewer variances than that, is as good an answer. */
    private static final double OTHER_RADIANS = 0.2;

    private static final double RIVAL_VARIANCES = 9;

    private Resection() {}

    /** The pixel counts from the top left corner of the upright picture. */
    public record Pick(Vec3 onModel, double column, double row) {
        boolean isWithin(int width, int height) {
            return column >= 0 && column <= width && row >= 0 && row <= height;
        }
    }

    public sealed interface Result {}

    /**
     * A camera that the picks pin down.
     *
     * @param errorPixels the root of the mean squared distance between the picks and their points' pictures
     * @param doubtPixels how far off the picture of a place among the points may be
     */
    public record Placed(Camera camera, double errorPixels, double doubtPixels) implements Result {}

    /** The reason is a clause. */
    public record Doubtful(String reason) implements Result {}

    /** The lens is taken to have no distortion. Its focal length is fitted, near the noted one if there is one. */
    public static Result place(int width, int height, OptionalDouble focalPixels, List<Pick> picks) {
        if (picks.stream().map(Pick::onModel).distinct().count() < FEWEST_PICKS || picks.size() > MOST_PICKS) {
            return new Doubtful("it takes from " + FEWEST_PICKS + " to " + MOST_PICKS + " different points");
        }
        Vec3 middle =
                picks.stream().map(Pick::onModel).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / picks.size());
        double radius = rootMeanSquare(picks, pick -> pick.onModel.distanceTo(middle));
        if (!Double.isFinite(radius) || !picks.stream().allMatch(pick -> pick.isWithin(width, height))) {
            return new Doubtful("a point lies outside the picture or the model");
        }
        List<Pick> plain = picks.stream()
                .map(pick -> new Pick(
                        pick.onModel.minus(middle).times(1 / radius),
                        pick.column - width / 2.0,
                        pick.row - height / 2.0))
                .toList();
        var problem = new Problem(plain, focalPixels, StrictMath.hypot(width, height));
        List<Trial> trials = problem.trials();
        Trial best = trials.get(0);
        if (!problem.fits(best)) {
            return new Doubtful(problem.culprit());
        }
        if (!problem.pinsDown(best, trials)) {
            return new Doubtful("the points do not pin the camera down; spread them over nearer and further parts");
        }
        Camera camera = new Camera(Lens.pinhole(width, height, best.focal()), best.cameraFromPoints())
                .scaled(radius)
                .moved(Pose.translation(middle));
        return new Placed(camera, rootMeanSquare(plain, pick -> PickFit.miss(best, pick)), problem.doubt(best));
    }

    private static double rootMeanSquare(List<Pick> picks, ToDoubleFunction<Pick> value) {
        return Math.sqrt(picks.stream().mapToDouble(value).map(one -> one * one).sum() / picks.size());
    }

    /** The corners of a cube as large as the points' spread, some of which lie off any line or plane that they are on. */
    private static List<Vec3> cube() {
        return IntStream.range(0, 8)
                .mapToObj(corner -> new Vec3((corner & 1) - 0.5, ((corner >> 1) & 1) - 0.5, (corner >> 2) - 0.5))
                .toList();
    }

    private record Problem(List<Pick> picks, OptionalDouble focal, double diagonal) {
        PickFit fit() {
            return new PickFit(picks, focal, NOISE * diagonal);
        }

        /** The best first. */
        List<Trial> trials() {
            return fit().trials(focal.orElse(diagonal)).stream()
                    .sorted(Comparator.comparingDouble(Trial::cost))
                    .toList();
        }

        /** The error of one coordinate of a pick, allowing for what the fit has absorbed. */
        double deviation(Trial trial) {
            return Math.sqrt(trial.cost() / (2 * picks.size() - PickFit.UNKNOWNS));
        }

        boolean fits(Trial trial) {
            return deviation(trial) <= MOST_ERROR * fit().spread();
        }

        double noise(Trial trial) {
            return Math.max(NOISE * diagonal, deviation(trial));
        }

        double doubt(Trial trial) {
            return cube().stream()
                    .mapToDouble(place -> noise(trial) * fit().looseness(trial, tried -> PickFit.picture(tried, place)))
                    .max()
                    .orElseThrow();
        }

        boolean pinsDown(Trial best, List<Trial> trials) {
            double noise = noise(best);
            Pose pointsFromCamera = best.cameraFromPoints().inverse();
            return doubt(best) <= MOST_DOUBT * fit().spread()
                    && noise * fit().looseness(best, tried -> new double[] {tried.focal() / best.focal()})
                            <= MOST_FOCAL_DOUBT
                    && trials.stream()
                            .filter(other -> other.cost() < best.cost() + RIVAL_VARIANCES * noise * noise)
                            .allMatch(other -> other.cameraFromPoints()
                                            .times(pointsFromCamera)
                                            .radians()
                                    <= OTHER_RADIANS);
        }

        /** Names the one pick without which the rest agree, if there is just one. */
        String culprit() {
            int[] suspects = IntStream.range(0, picks.size())
                    .filter(index -> {
                        List<Pick> rest = new ArrayList<>(picks);
                        rest.remove(index);
                        var without = new Problem(rest, focal, diagonal);
                        return without.fits(without.trials().get(0));
                    })
                    .toArray();
            return suspects.length == 1
                    ? "point " + (suspects[0] + 1) + " does not agree with the others"
                    : "no camera sees the points where they were picked";
        }
    }
}
