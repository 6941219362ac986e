package vantage.engine.track;

import java.util.List;
import java.util.Map;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.track.Model.Placed;

/** What placed frames agree on. One alone looks smooth, and does not show how far a cheap sensor bends and swells it. */
public final class Consensus {
    /** In cells. The frames are settled by now, so it is narrower than for tracking. */
    private static final double MARGIN = 1;

    /** For a normal distribution. */
    private static final double DEVIATIONS_PER_MEDIAN = 1.48;

    private final List<Placed> frames;
    private final Model model;

    /** Takes modelFromCamera for at least one of the glimpses, by its place in their list. */
    public Consensus(List<Glimpse> glimpses, Map<Integer, Pose> poses, double size) {
        frames = poses.entrySet().stream()
                .map(each -> Placed.at(glimpses.get(each.getKey()), each.getValue()))
                .toList();
        model = new Model(frames, size, false);
    }

    /** The standard deviation of the frames about their common surface. */
    public double scatter() {
        return DEVIATIONS_PER_MEDIAN * Quantiles.median(frames.size(), frame -> model.medianGap(frames.get(frame)));
    }

    /** A frame's points, less those that several others saw through: smeared edges, glints, a passing finger. */
    public PointCloud trim(PointCloud inCamera, Pose modelFromCamera) {
        boolean[] refuted = model.seenThrough(inCamera.moved(modelFromCamera).about(Vec3.ZERO), frames, MARGIN);
        return inCamera.filter(point -> !refuted[point]);
    }
}
