package vantage.app.production;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import vantage.app.pipeline.Attempt;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;

/**
 * Enough of a surface's points to pick from, upright and about their centre.
 *
 * @param ownFromSketch the rows of the pose that takes them back to the frame of their scan, or of the model
 * @param spacing roughly, between neighbours
 * @param positions x, y and z of each in turn
 * @param normals likewise, in hundredths
 * @param colours 0xRRGGBB; empty if the scans have none
 */
public record Sketch(
        List<List<Double>> ownFromSketch,
        double spacing,
        List<Float> positions,
        List<Integer> normals,
        List<Integer> colours) {
    static final int MOST_POINTS = 80_000;

    /** At most so many of a scan's points. */
    static Scan thinned(Scan scan, int most) {
        PointCloud kept = scan.points().sample(most);
        double spacing = scan.spacing() * Math.sqrt(scan.points().size() / (double) kept.size());
        return new Scan(kept, scan.eye(), scan.sideKnown(), spacing, scan.noise());
    }

    /** The scans share a frame. */
    static Sketch of(List<Scan> scans) {
        PointCloud own = PointCloud.joined(scans.stream().map(Scan::points).toList());
        Pose sketchFromOwn = Attempt.uprightOf(scans)
                .times(Pose.translation(own.bounds().centre().times(-1)));
        PointCloud points = own.moved(sketchFromOwn);
        return new Sketch(
                Arrays.stream(sketchFromOwn.inverse().rows())
                        .map(row -> Arrays.stream(row).boxed().toList())
                        .toList(),
                scans.stream().mapToDouble(Scan::spacing).average().orElseThrow(),
                triples(points, points::position)
                        .mapToObj(value -> (float) value)
                        .toList(),
                triples(points, points::normal)
                        .mapToObj(value -> (int) Math.round(100 * value))
                        .toList(),
                IntStream.range(0, points.hasColours() ? points.size() : 0)
                        .mapToObj(points::colour)
                        .toList());
    }

    private static DoubleStream triples(PointCloud points, IntFunction<Vec3> ofPoint) {
        return IntStream.range(0, points.size())
                .mapToObj(ofPoint)
                .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()));
    }
}
