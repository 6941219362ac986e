package vantage.app.guide;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.predict.Guesser;
import vantage.engine.view.Rig;
import vantage.engine.view.Sensor;
import vantage.engine.view.Stop;
import vantage.engine.view.Volume;
import vantage.engine.work.Workers;
import vantage.rules.capture.Limits;

/**
 * Guides a few views of an imaginary egg, and keeps nothing. Done while the engines and the rig start, it has the rules loaded and the
 * geometry compiled before a person is waiting for them.
 */
public final class DryRun {
    private static final int STOPS = 36;
    private static final int POINTS = 120_000;
    private static final Vec3 RADII = new Vec3(0.55, 0.9, 0.6);
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final Sensor SENSOR = new Sensor(240, 240, 340, 60, new Vec3(0.5, 0, 0), 0.001);
    private static final AtomicBoolean GUIDED = new AtomicBoolean();
    private static final AtomicBoolean SEARCHED = new AtomicBoolean();

    private DryRun() {}

    /** All that needs no library. Only the first call does anything. */
    public static void ofGuide() {
        once(GUIDED, Guesser.NONE, 3);
    }

    /** The search, once a library is open. Only the first call does anything. */
    public static void ofSearch(Guesser library) {
        once(SEARCHED, library, 1);
    }

    /** It keeps to one core. */
    private static void once(AtomicBoolean done, Guesser library, int views) {
        if (!done.getAndSet(true)) {
            try (var workers = new Workers(1)) {
                guide(library, views, workers);
            }
        }
    }

    static ViewGuide guide(Guesser library, int views, Workers workers) {
        List<Stop> stops = IntStream.range(0, STOPS)
                .mapToObj(stop -> Pose.rotation(Vec3.Y, 2 * Math.PI * stop / STOPS))
                .map(turn -> new Stop("", turn.times(Pose.translation(new Vec3(0, 0, -3))), null))
                .toList();
        var rig = new Rig(SENSOR, new Volume(Vec3.ZERO, 1), stops, null);
        var guide = new ViewGuide(rig, Limits.STANDARD, library, workers);
        for (int view = 0; view < views; view++) {
            int stop = view * STOPS / 6;
            Pose rigFromCamera = stops.get(stop).rigFromCamera();
            guide.add(stop, seenFrom(rigFromCamera), rigFromCamera);
            guide.advise();
        }
        return guide;
    }

    private static PointCloud seenFrom(Pose rigFromCamera) {
        Pose cameraFromRig = rigFromCamera.inverse();
        float[] seen = new float[3 * POINTS];
        double leastCosine = SENSOR.leastCosine(0);
        int count = 0;
        for (int point = 0; point < POINTS; point++) {
            double y = 1 - (2.0 * point + 1) / POINTS;
            double x = Math.sqrt(1 - y * y) * Math.cos(point * GOLDEN_ANGLE);
            double z = Math.sqrt(1 - y * y) * Math.sin(point * GOLDEN_ANGLE);
            var place = new Vec3(x * RADII.x(), y * RADII.y(), z * RADII.z());
            Vec3 normal = new Vec3(x / RADII.x(), y / RADII.y(), z / RADII.z()).unit();
            if (rigFromCamera.shift().minus(place).unit().dot(normal) > leastCosine) {
                cameraFromRig.apply(place).writeTo(seen, count++);
            }
        }
        return new PointCloud(Vec3.ZERO, Arrays.copyOf(seen, 3 * count));
    }
}
