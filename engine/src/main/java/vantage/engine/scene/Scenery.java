package vantage.engine.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * Takes a table, a turntable or a backdrop out of one scan, with all that lies under, behind or beside it. It works on raw
 * points in any frame and needs no normals, but is surest of a scan in its sensor's own frame. Of the object, only what
 * lies within the noise of the plane is lost.
 */
public final class Scenery {
    /** A backdrop, a table and a turntable on it. */
    private static final int MOST_LAYERS = 3;

    private static final double CELLS_ACROSS = 150;
    private static final double SPACINGS_PER_CELL = 2.5;

    /**
     * A plane that the judge was asked about.
     *
     * @param normal towards the thing before it, in the scan's frame
     * @param removed how many points went with it: 0 if the judge kept it
     */
    public record Finding(Backing backing, Vec3 normal, int removed) {}

    /** What is left of a scan; then the planes that went, outermost first, and last those that stay. */
    public record Cleared(PointCloud points, List<Finding> findings) {}

    private Scenery() {}

    /** Where noise is uneven, a few points may lie as far as {@code roughness} off their plane; otherwise it is 0. */
    public static Cleared remove(PointCloud raw, double roughness, Predicate<Backing> isScenery) {
        Picture picture = Picture.of(raw).orElse(null);
        List<Finding> findings = new ArrayList<>();
        PointCloud points = raw;
        for (int layer = 0; layer < MOST_LAYERS && points.size() >= Survey.FEWEST_POINTS; layer++) {
            Cleared peeled = peel(points, roughness, picture, isScenery);
            findings.addAll(peeled.findings());
            if (peeled.points().size() == points.size()) {
                break;
            }
            points = peeled.points();
        }
        return new Cleared(points, List.copyOf(findings));
    }

    /** Removes the largest plane that is scenery, or else lists those that are not. */
    private static Cleared peel(
            PointCloud points, double roughness, @Nullable Picture picture, Predicate<Backing> isScenery) {
        var planes = new Planes(points);
        double cell = Math.max(planes.size() / CELLS_ACROSS, SPACINGS_PER_CELL * planes.spacing());
        List<Finding> kept = new ArrayList<>();
        for (Plane found : planes.largestFirst()) {
            var plane = new Plane(found.point(), found.normal(), Math.max(roughness, found.band()));
            // Seen from behind, the flat rim of a vessel is a disc with the vessel standing on it.
            Plane facing = plane.normal().dot(points.origin().plus(plane.point())) < 0 ? plane : plane.reversed();
            for (Plane side : picture == null ? List.of(facing, facing.reversed()) : List.of(facing)) {
                var staging = new Staging(points, side, cell);
                Backing backing = staging.backing(picture).orElse(null);
                if (backing != null && isScenery.test(backing)) {
                    PointCloud left = staging.standing();
                    return new Cleared(left, List.of(new Finding(backing, side.normal(), points.size() - left.size())));
                } else if (backing != null) {
                    kept.add(new Finding(backing, side.normal(), 0));
                }
            }
        }
        return new Cleared(points, kept);
    }
}
