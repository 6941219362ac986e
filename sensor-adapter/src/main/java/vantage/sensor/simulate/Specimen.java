package vantage.sensor.simulate;

import java.util.Random;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/** A model as it might be met again: in any pose, at any size, and perhaps seen from one side or broken. */
public final class Specimen {
    private static final int TRIES = 8;

    /** A view of a thin edge gives fewer points than this, and a technician would take another. */
    private static final int ENOUGH_POINTS = 1500;

    /** Half the width of a sherd, in radii of the ball round the object. Its edge wanders by a quarter of that. */
    private static final double SHERD_REACH = 0.45;

    private static final Optics OPTICS = new Optics(256, 256, 384, 60, Vec3.X.times(0.6), 0.001, 0);

    private final Mesh unit;
    private final Random random;
    private final double size;

    public Specimen(Mesh model, long seed) {
        unit = inUnitBall(model);
        random = new Random(seed);
        size = 50 + 250 * random.nextDouble();
    }

    /** Blotches of three colours that depend on the seed alone, so that they say nothing of what the model is. */
    public static Mesh painted(Mesh model, long seed) {
        var random = new Random(seed);
        Vec3 ground = Colours.of(random.nextInt());
        Vec3 slip = Colours.of(random.nextInt());
        Vec3 glaze = Colours.of(random.nextInt());
        var wide = new Ripples(1.2, random);
        var narrow = new Ripples(0.6, random);
        PointCloud places = inUnitBall(model).vertices();
        int[] colours = IntStream.range(0, places.size())
                .mapToObj(places::offset)
                .map(at ->
                        Colours.painted(Colours.painted(ground, slip, 4 * wide.at(at)), glaze, 4 * narrow.at(at) - 1))
                .mapToInt(Colours::packed)
                .toArray();
        return model.withVertices(model.vertices().withColours(colours));
    }

    public Mesh whole() {
        Pose turned = Pose.looking(direction(), Vec3.ZERO, direction());
        return unit.withVertices(scaled(unit.vertices().moved(turned), size));
    }

    /** One noisy range scan from any side, in the scanner's frame. */
    public PointCloud scan(Workers workers) {
        return scaled(unitScan(workers), size);
    }

    /** A scan of one face of a ragged piece of the wall. */
    public PointCloud sherd(Workers workers) {
        PointCloud scan = unitScan(workers);
        if (scan.size() == 0) {
            return scan;
        }
        Vec3 middle = scan.offset(random.nextInt(scan.size()));
        var edge = new Ripples(2 * SHERD_REACH, random);
        return scaled(
                scan.filter(point ->
                        scan.offset(point).distanceTo(middle) < SHERD_REACH * (1 + edge.at(scan.offset(point)) / 4)),
                size);
    }

    private PointCloud unitScan(Workers workers) {
        var scanner = new RangeScanner(unit, OPTICS);
        PointCloud scan;
        int tries = 0;
        do {
            Pose camera = Pose.looking(direction().times(ScannerProfile.STAND_OFF), Vec3.ZERO, direction());
            scan = scanner.scan(camera, random.nextLong(), workers);
        } while (scan.size() < ENOUGH_POINTS && ++tries < TRIES);
        return scan;
    }

    private Vec3 direction() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
    }

    private static Mesh inUnitBall(Mesh model) {
        Vec3 centre = model.vertices().bounds().centre();
        PointCloud centred = model.vertices().moved(Pose.translation(centre.times(-1)));
        double radius = IntStream.range(0, centred.size())
                .mapToDouble(vertex -> centred.position(vertex).length())
                .max()
                .orElseThrow();
        return model.withVertices(scaled(centred, 1 / radius));
    }

    private static PointCloud scaled(PointCloud points, double factor) {
        float[] places = new float[3 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            points.position(point).times(factor).writeTo(places, point);
        }
        return points.about(Vec3.ZERO).withOffsets(places);
    }
}
