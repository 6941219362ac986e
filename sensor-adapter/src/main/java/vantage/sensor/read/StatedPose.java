package vantage.sensor.read;

import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;

/**
 * Where a scan is said to lie. It is a start for registration, and may be rough or plain wrong.
 *
 * @param commonFromScan takes the points, as they are read, to a frame that the object's scans share
 * @param tableDegrees how far a turntable had turned; a log may give this without the axis that a pose needs
 */
public record StatedPose(
        @Nullable Pose commonFromScan, @Nullable Double tableDegrees) {
    public static final StatedPose NONE = new StatedPose(null, null);
}
