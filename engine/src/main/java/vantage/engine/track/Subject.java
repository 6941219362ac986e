package vantage.engine.track;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Quantiles;
import vantage.engine.work.Workers;

/** What a sequence is of: the thing that most frames were aimed at. Its height picks it out in the others. */
public final class Subject {
    /** A thing whose height differs by more than this share is something else. */
    private static final double SAME_HEIGHT = 0.3;

    private final boolean onTable;
    private final double height;
    private final double size;

    private Subject(List<Cutout> likeliest) {
        onTable = likeliest.get(0).isOnTable();
        height = Quantiles.median(likeliest.size(), at -> likeliest.get(at).height());
        size = Quantiles.median(likeliest.size(), at -> likeliest.get(at).bounds.diagonal());
    }

    /** Takes a few frames from all through a sequence. Empty if most of them show nothing. */
    public static Optional<Subject> of(List<DepthFrame> probes, Workers workers) {
        return by(Cutout::standingIn, probes, workers).or(() -> by(Cutout::looseIn, probes, workers));
    }

    /** The diagonal of the box round what one frame shows of it. */
    public double size() {
        return size;
    }

    public boolean isOnTable() {
        return onTable;
    }

    public Parallax.Found searchParallax(List<DepthFrame> probes, Workers workers) {
        return Parallax.search(workers.map(probes.size(), probe -> in(probes.get(probe))).stream()
                .flatMap(Optional::stream)
                .toList());
    }

    /** Empty if the frame does not show it. */
    public Optional<Glimpse> glimpse(DepthFrame frame, Parallax parallax) {
        return in(frame)
                .map(cutout -> new Glimpse(cutout, parallax, size))
                .filter(glimpse -> glimpse.points.size() >= Survey.FEWEST_POINTS);
    }

    /** Its smoothed, coloured points with their normals, in the camera's frame. Takes a frame that gave a glimpse. */
    public PointCloud pointsIn(DepthFrame frame, Parallax parallax) {
        return parallax.paint(in(frame).orElseThrow().surface(1), frame);
    }

    private Optional<Cutout> in(DepthFrame frame) {
        return onTable
                ? Cutout.standingIn(frame).stream()
                        .filter(cutout -> Math.abs(cutout.height() - height) < SAME_HEIGHT * height)
                        .findFirst()
                : Cutout.looseIn(frame).stream().findFirst();
    }

    private static Optional<Subject> by(
            Function<DepthFrame, List<Cutout>> cutting, List<DepthFrame> probes, Workers workers) {
        List<Cutout> likeliest = workers.map(probes.size(), probe -> cutting.apply(probes.get(probe))).stream()
                .flatMap(cutouts -> cutouts.stream().limit(1))
                .toList();
        return 2 * likeliest.size() > probes.size() ? Optional.of(new Subject(likeliest)) : Optional.empty();
    }
}
