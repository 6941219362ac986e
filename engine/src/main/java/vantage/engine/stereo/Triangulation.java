package vantage.engine.stereo;

import java.util.List;
import java.util.Optional;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Projector;

/**
 * The point that lies nearest to several lines of sight.
 *
 * @param worstMiss the furthest that it appears from a mark, as a share of that picture's longer side
 * @param slack how far the point could move if the marks were off by a pixel, or by as much as they are missed
 */
public record Triangulation(Vec3 place, double worstMiss, double slack) {
    /** The sine of 1°. Lines nearer to parallel fix no point. */
    private static final double NARROWEST = 0.0175;

    /** Where a point was picked in one picture. */
    public record Mark(Camera camera, double column, double row) {
        Vec3 direction() {
            return camera.ray(column, row).unit();
        }
    }

    /** Empty if the lines are parallel, or meet behind a camera. */
    public static Optional<Triangulation> of(List<Mark> marks) {
        double widest = marks.stream()
                .flatMapToDouble(one -> marks.stream()
                        .mapToDouble(other ->
                                one.direction().cross(other.direction()).length()))
                .max()
                .orElse(0);
        if (widest < NARROWEST) {
            return Optional.empty();
        }
        Vec3 place = nearestToAll(marks);
        double worstMiss = 0;
        double aside = 0;
        for (Mark mark : marks) {
            Projector projector = mark.camera().projector();
            projector.project(place);
            if (projector.depth() <= 0) {
                return Optional.empty();
            }
            double miss = new Vec3(projector.column() - mark.column(), projector.row() - mark.row(), 0).length();
            worstMiss = Math.max(worstMiss, miss / mark.camera().lens().longestSide());
            aside = Math.max(
                    aside,
                    Math.max(1, miss) * projector.depth() / mark.camera().lens().fx());
        }
        return Optional.of(new Triangulation(place, worstMiss, aside / widest));
    }

    /** Solves the sum of (I − d dᵀ)(place − eye) = 0 by Cramer's rule. */
    private static Vec3 nearestToAll(List<Mark> marks) {
        Vec3 origin = marks.get(0).camera().eye();
        Vec3 x = Vec3.ZERO;
        Vec3 y = Vec3.ZERO;
        Vec3 z = Vec3.ZERO;
        Vec3 sum = Vec3.ZERO;
        for (Mark mark : marks) {
            Vec3 along = mark.direction();
            x = x.plus(across(Vec3.X, along));
            y = y.plus(across(Vec3.Y, along));
            z = z.plus(across(Vec3.Z, along));
            sum = sum.plus(across(mark.camera().eye().minus(origin), along));
        }
        var solution = new Vec3(sum.dot(y.cross(z)), sum.dot(z.cross(x)), sum.dot(x.cross(y)));
        return origin.plus(solution.times(1 / x.dot(y.cross(z))));
    }

    private static Vec3 across(Vec3 vector, Vec3 along) {
        return vector.minus(along.times(vector.dot(along)));
    }
}
