package vantage.engine.retrieve;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;

/** A few pictures of a query, and a sample of the surface that they show. */
final class Glimpses {
    /** A cloud whose normals have a mean longer than this shows one side of its object. */
    static final double ONE_SIDED = 0.35;

    private static final int MOST_VIEWS = 6;
    private static final int FEW_POINTS = 100;
    private static final int MANY_POINTS = 400;

    private static final List<Vec3> ALL_ROUND = List.of(
            new Vec3(1, 1, 1).unit(),
            new Vec3(1, -1, -1).unit(),
            new Vec3(-1, 1, -1).unit(),
            new Vec3(-1, -1, 1).unit());

    final List<View> views;
    final PointCloud few;
    final PointCloud many;

    private Glimpses(List<View> all) {
        views = all.stream().filter(view -> view.points.size() > 0).toList();
        PointCloud points = views.isEmpty()
                ? new PointCloud(Vec3.ZERO, new float[0])
                : PointCloud.joined(views.stream().map(view -> view.points).toList());
        few = points.sample(FEW_POINTS);
        many = points.sample(MANY_POINTS);
    }

    /** Of many scans, the first, the last and some between are used. */
    static Glimpses of(List<Scan> scans) {
        List<Scan> usable =
                scans.stream().filter(scan -> scan.points().size() > 0).toList();
        int count = Math.min(usable.size(), MOST_VIEWS);
        return new Glimpses(IntStream.range(0, count)
                .mapToObj(k -> usable.get(k * (usable.size() - 1) / Math.max(1, count - 1)))
                .flatMap(scan -> eyesOf(scan).stream().map(eye -> View.of(scan.points(), scan.spacing(), eye)))
                .toList());
    }

    static Glimpses of(Sitter sitter) {
        return new Glimpses(ALL_ROUND.stream()
                .map(side -> new View(sitter.picture(side, sitter.modelFromShape(), DepthImage.USUAL_ACROSS)))
                .toList());
    }

    boolean isBlank() {
        return many.size() < Survey.FEWEST_POINTS;
    }

    /** The mean misfit of the views, from 0 to 1. */
    double misfit(Mesh mesh, Placing placing) {
        return views.stream()
                .mapToDouble(view -> view.misfit(mesh, placing))
                .average()
                .orElse(1);
    }

    /** A cloud that was merged from several views is looked at afresh. */
    private static List<Vec3> eyesOf(Scan scan) {
        Vec3 eye = scan.eye();
        if (eye != null) {
            return List.of(eye);
        }
        PointCloud sample = scan.points().sample(MANY_POINTS);
        Vec3 facing = IntStream.range(0, sample.size()).mapToObj(sample::normal).reduce(Vec3.ZERO, Vec3::plus);
        List<Vec3> directions = facing.length() > ONE_SIDED * sample.size() ? List.of(facing.unit()) : ALL_ROUND;
        double distance = 1.5 * sample.bounds().diagonal();
        return directions.stream()
                .map(direction -> sample.centroid().plus(direction.times(distance)))
                .toList();
    }
}
