package vantage.engine.scan;

import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A cleaned scan. Lengths are in the units of its file.
 *
 * @param points with unit normals that point out of the object
 * @param eye where the sensor stood, in whole coordinates; null when no one place could have seen all the points
 * @param sideKnown false when only the shape suggests which side is outside, so that the scan may be inside out
 * @param spacing the usual distance between neighbouring points
 * @param noise the standard deviation of the points about the surface
 */
public record Scan(PointCloud points, @Nullable Vec3 eye, boolean sideKnown, double spacing, double noise) {
    public Scan moved(Pose newFromOld) {
        return new Scan(
                points.moved(newFromOld), eye == null ? null : newFromOld.apply(eye), sideKnown, spacing, noise);
    }

    /** Some of its points, or others in the same frame, as seen by the same sensor. */
    public Scan with(PointCloud newPoints) {
        return new Scan(newPoints, eye, sideKnown, spacing, noise);
    }

    /** The same points as if they had been seen from the opposite side. */
    public Scan insideOut() {
        Vec3 opposite = eye == null ? null : points.centroid().times(2).minus(eye);
        return new Scan(points.flipped(point -> true), opposite, sideKnown, spacing, noise);
    }
}
