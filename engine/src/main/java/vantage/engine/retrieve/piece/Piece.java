package vantage.engine.retrieve.piece;

import java.util.Arrays;
import java.util.function.Function;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;

/**
 * Oriented points spread evenly over a whole model, one view of it or a sherd. Nothing is known of its scale, so every
 * length is a multiple of its size.
 *
 * @param points about their centroid, with normals that face out of the material
 * @param size the root mean square distance of the points from their centroid
 * @param spacing about how far a point is from the next
 */
public record Piece(PointCloud points, double size, double spacing) {
    /** In sizes. A view then has some 300 points, and a whole vessel some 900. */
    public static final double USUAL_SPACING = 0.17;

    /** In spacings: the reach of the smallest neighbourhood that shows how the surface bends. */
    private static final double RING = 2;

    /** Thins oriented points of any density. They must not all be in one place. */
    public static Piece of(PointCloud dense) {
        return of(dense, USUAL_SPACING);
    }

    /** Takes the spacing in sizes. The size is measured on a first thinning, so that crowded points do not sway it. */
    public static Piece of(PointCloud dense, double spacing) {
        PointCloud centred = dense.about(dense.centroid());
        PointCloud even = VoxelGrid.thin(centred, spacing * radius(centred));
        double size = radius(even.about(even.centroid()));
        PointCloud points = VoxelGrid.thin(centred, spacing * size);
        return new Piece(points.about(points.centroid()), size, spacing * size);
    }

    public int count() {
        return points.size();
    }

    /** Describes each keypoint by the surface within a radius of it, given in sizes. */
    public float[][] describe(int[] keypoints, double radius, Function<Support, float[]> descriptor) {
        var support = new Support(points, radius * size);
        return Arrays.stream(keypoints)
                .mapToObj(keypoint -> descriptor.apply(support.about(keypoint)))
                .toArray(float[][]::new);
    }

    /** Room to gather the nearest dozen or so points about one point after another. */
    public Support ring() {
        return new Support(points, RING * spacing);
    }

    private static double radius(PointCloud centred) {
        double squares = 0;
        for (int point = 0; point < centred.size(); point++) {
            squares += centred.offset(point).dot(centred.offset(point));
        }
        return Math.sqrt(squares / centred.size());
    }
}
