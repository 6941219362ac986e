package vantage.app.geometry;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.track.DepthFrame;
import vantage.engine.track.Pinhole;

/**
 * What a cheap depth camera sees of an object at the origin, in millimetres.
 *
 * @param shape the distance to the object's surface, or less
 * @param degrees from where each frame looks
 * @param baseline how far to the left the colour camera is
 */
record Film(ToDoubleFunction<Vec3> shape, Setting setting, List<Double> degrees, double baseline) {
    static final int OBJECT = 0xE0E8F0;

    private static final Pinhole CAMERA = new Pinhole(240, 180, 260, 260, 119.5, 89.5);
    private static final Vec3 MIDDLE = new Vec3(0, 0, 45);
    private static final double RADIUS = 110;

    enum Setting {
        MARKED_TABLE,
        PLAIN_TABLE,
        /** The camera and the marked table stay still. */
        OBJECT_TURNS,
        NO_TABLE
    }

    private record Seen(double depth, int colour) {}

    static double pot(Vec3 at) {
        return Math.max(Math.hypot(at.x(), at.y()) - 45, Math.abs(at.z() - 45) - 45);
    }

    /** A body, a head and two unequal limbs. */
    static double figure(Vec3 at) {
        return DoubleStream.of(
                        at.distanceTo(new Vec3(0, 0, 32)) - 42,
                        at.distanceTo(new Vec3(22, 8, 78)) - 27,
                        at.distanceTo(new Vec3(-42, 14, 22)) - 26,
                        at.distanceTo(new Vec3(12, -42, 18)) - 21)
                .min()
                .orElseThrow();
    }

    /** Steps of so many degrees, with a jump half way. */
    static List<Double> walk(int frames, double step, double jump) {
        return DoubleStream.iterate(0, frame -> frame + 1)
                .limit(frames)
                .mapToObj(frame -> frame * step + (2 * frame < frames ? 0 : jump))
                .toList();
    }

    Pose objectFromCamera(int frame) {
        double wobble = setting == Setting.OBJECT_TURNS ? 0 : Math.sin(0.4 * frame);
        return turn(frame)
                .times(Pose.looking(
                        new Vec3(370, 0, 280 + 30 * wobble), MIDDLE.plus(Vec3.Y.times(20 * wobble)), Vec3.Z));
    }

    DepthFrame frame(int frame) {
        var random = new SplittableRandom(frame);
        Pose pose = objectFromCamera(frame);
        Pose tableFromObject = setting == Setting.OBJECT_TURNS ? turn(frame).inverse() : Pose.IDENTITY;
        float[] depths = new float[CAMERA.width() * CAMERA.height()];
        int[] colours = new int[depths.length];
        for (int pixel = 0; pixel < depths.length; pixel++) {
            Vec3 ray = pose.rotate(CAMERA.point(pixel % CAMERA.width(), Math.floorDiv(pixel, CAMERA.width()), 1));
            Seen seen = cast(pose.shift(), ray, tableFromObject);
            depths[pixel] = seen.depth == 0 ? 0 : Math.round(seen.depth + random.nextGaussian());
            colours[pixel] = baseline == 0
                    ? seen.colour
                    : cast(pose.apply(Vec3.X.times(-baseline)), ray, tableFromObject).colour;
        }
        return new DepthFrame(CAMERA, depths, new RgbImage(CAMERA.width(), CAMERA.height(), colours));
    }

    private Pose turn(int frame) {
        return Pose.rotation(Vec3.Z, Math.toRadians(degrees.get(frame)));
    }

    private Seen cast(Vec3 eye, Vec3 ray, Pose tableFromObject) {
        double length = ray.length();
        double table = setting == Setting.NO_TABLE || ray.z() >= 0 ? Double.MAX_VALUE : -eye.z() / ray.z();
        double nearest = MIDDLE.minus(eye).dot(ray) / (length * length);
        boolean near = eye.plus(ray.times(nearest)).distanceTo(MIDDLE) < RADIUS;
        double depth = nearest - RADIUS / length;
        while (near && depth < Math.min(table, nearest + RADIUS / length)) {
            double clear = shape.applyAsDouble(eye.plus(ray.times(depth)));
            if (clear < 0.05) {
                return new Seen(depth, OBJECT);
            }
            depth += clear / length;
        }
        return table > 1500
                ? new Seen(0, 0)
                : new Seen(table, stain(tableFromObject.apply(eye.plus(ray.times(table)))));
    }

    private int stain(Vec3 at) {
        long tile = 1000 * Math.round(at.x() / 25) + Math.round(at.y() / 25);
        return 0x030201 * (setting == Setting.PLAIN_TABLE ? 40 : 20 + new SplittableRandom(tile).nextInt(40));
    }
}
