package vantage.engine.predict;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.view.RangeImage;
import vantage.engine.view.Shell;
import vantage.engine.view.Station;

/** A scan in its place, as a witness to what is and is not there. Clouds are in the object's frame, about zero. */
public record Sighting(RangeImage image, Station station) {
    /**
     * How far a place lies in front of the surface measured on its line of sight: negative behind it, and NaN where
     * that line returned nothing.
     */
    double clearance(double x, double y, double z) {
        Pose pose = station.cameraFromObject();
        double depth = pose.z(x, y, z);
        float measured = image.depthAt(pose.x(x, y, z), pose.y(x, y, z), depth);
        return measured > 0 ? measured - depth : Double.NaN;
    }

    double clearance(PointCloud points, int point) {
        return clearance(points.x(point), points.y(point), points.z(point));
    }

    /** Whether this scan measured the face of a point that its normal leaves. */
    boolean measured(PointCloud faces, int face, double tolerance) {
        return station.facing(faces, face) > 0 && Math.abs(clearance(faces, face)) < tolerance;
    }

    /** Whether this scan looked through a point and all within a margin of it, so that no edge can explain that. */
    boolean lookedThrough(PointCloud points, int point, double margin) {
        return clearance(points, point) > margin && nearestAbout(points.offset(point), margin / 2) > margin;
    }

    /** Whether nothing returned from a point, though either of its faces was lit and in view with degrees to spare. */
    boolean missed(PointCloud points, int point, double leastCosine, Shell shell) {
        return Math.abs(station.cosine(points, point)) > leastCosine
                && Double.isNaN(clearance(points, point))
                && station.reaches(points, point, shell);
    }

    /** Whether a place was in the picture, and nothing returned within a margin of its line of sight. */
    boolean isFarFromReturns(Vec3 place, double margin) {
        return station.frames(place) && image.gapAt(station.cameraFromObject().apply(place)) > margin;
    }

    /** Whether nothing returned from a point, but something did from just beside it, as round a crevice. */
    boolean narrowlyMissed(PointCloud points, int point, double margin) {
        return Double.isNaN(clearance(points, point)) && !isFarFromReturns(points.offset(point), margin);
    }

    /** The least clearance on four lines of sight that pass this far from a place; infinite if none returned. */
    double nearestAbout(Vec3 place, double aside) {
        Vec3 seen = station.cameraFromObject().apply(place);
        double nearest = Double.POSITIVE_INFINITY;
        for (int side = 0; side < 4; side++) {
            double shift = (side & 1) == 0 ? aside : -aside;
            float depth = image.depthAt(seen.x() + (side < 2 ? shift : 0), seen.y() + (side < 2 ? 0 : shift), seen.z());
            nearest = depth > 0 ? Math.min(nearest, depth - seen.z()) : nearest;
        }
        return nearest;
    }
}
