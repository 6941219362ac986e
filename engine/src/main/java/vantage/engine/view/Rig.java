package vantage.engine.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A sensor and the stops that it can reach, all in one unit of length. At first the object stands as the first stop
 * with a mount says.
 *
 * @param turntable null when nothing but the object blocks the view
 */
public record Rig(
        Sensor sensor,
        Volume volume,
        List<Stop> stops,
        @Nullable Turntable turntable) {
    public static final int MOST_STOPS = 5_000;

    public Rig {
        if (stops.isEmpty() || stops.size() > MOST_STOPS) {
            throw new IllegalArgumentException("a rig needs from 1 to " + MOST_STOPS + " stops, got " + stops.size());
        }
        stops = List.copyOf(stops);
    }

    /** The points of a scan, still in the camera's frame, that show neither the background nor the turntable. */
    public PointCloud objectIn(PointCloud scan, Pose rigFromCamera) {
        Volume roomy = roomyVolume();
        double lowest = 3 * sensor.noise() + 0.01 * volume.radius();
        return scan.filter(point -> {
            Vec3 place = rigFromCamera.apply(scan.position(point));
            return roomy.holds(place) && (turntable == null || turntable.heightOf(place) > lowest);
        });
    }

    /** What is kept of a scan: the volume, with a margin for noise and for the error of a rough pose. */
    public Volume roomyVolume() {
        return new Volume(volume.centre(), 1.1 * volume.radius());
    }
}
