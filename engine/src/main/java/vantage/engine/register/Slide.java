package vantage.engine.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A motion of one surface on another, and how much they resist it (Gelfand and Guibas, 2004), such as a pot's turn about its axis.
 *
 * @param stiffness the gap that the motion opens for each unit that it moves the points: near 0 if they slide freely
 */
record Slide(Vec3 turn, Vec3 shift, double radius, double stiffness) {
    /** Noise alone can make a surface this stiff. */
    static final double FREE = 0.02;

    private static final int STOPS = 24;

    /** The six principal slides. Takes equations about the centre of a piece with this radius. */
    static List<Slide> easiestFirst(NormalEquations equations, double radius) {
        DMatrixRMaj scaled = equations.hessian.copy();
        for (int at = 0; at < 36; at++) {
            scaled.data[at] /= Math.max(equations.weight(), Double.MIN_NORMAL)
                    * (at / 6 < 3 ? radius : 1)
                    * (at % 6 < 3 ? radius : 1);
        }
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(6, true, true);
        if (!eigen.decompose(scaled)) {
            return List.of(new Slide(Vec3.ZERO, Vec3.X, radius, 0));
        }
        return IntStream.range(0, 6)
                .mapToObj(k -> new Slide(
                        NormalEquations.triple(eigen.getEigenVector(k), 0).times(1 / radius),
                        NormalEquations.triple(eigen.getEigenVector(k), 3),
                        radius,
                        Math.sqrt(Math.max(0, eigen.getEigenvalue(k).real))))
                .sorted(Comparator.comparingDouble(Slide::stiffness))
                .toList();
    }

    /** Motions spread along the slide: right round its axis, or to either side if it has none nearby. */
    List<Pose> stops() {
        List<Pose> stops = new ArrayList<>();

        for (int stop = 1; stop < STOPS; stop++) {
            double way = 2.0 * (stop <= STOPS / 2 ? stop : stop - STOPS) / STOPS;
            stops.add(along(way));
        }
        return stops;
    }

    /** A motion along the slide: -1 and 1 are half a turn, or twice the radius if it has no axis nearby. */
    Pose along(double way) {
        return isTurning()
                ? Pose.rotationAbout(turn.cross(shift).times(1 / turn.dot(turn)), turn, way * Math.PI)
                : Pose.translation(shift.times(2 * way * radius));
    }

    /** The small motion along the slide that takes some points from one pose most nearly to another. */
    Pose towards(PointCloud points, Pose from, Pose to) {
        double wanted = 0;
        double speeds = Double.MIN_NORMAL;
        for (int point = 0; point < points.size(); point++) {
            Vec3 place = from.apply(points.offset(point));
            Vec3 velocity = velocityAt(place);
            wanted += velocity.dot(to.apply(points.offset(point)).minus(place));
            speeds += velocity.dot(velocity);
        }
        return along(wanted / speeds * (isTurning() ? turn.length() / Math.PI : 1 / (2 * radius)));
    }

    /**
     * The part of the stiffness that both surfaces bear out. Noise in the normals stiffens each, but is not shared.
     * Takes a slide in the frame of the fixed piece.
     */
    private double sharedStiffness(Piece moving, Piece fixed, Pose fixedFromMoving) {
        PointCloud own = moving.fewFine.moved(fixedFromMoving).about(Vec3.ZERO);
        PointCloud other = fixed.fine.points();
        var scratch = new Neighbours(1);
        double sum = 0;
        int count = 0;
        for (int point = 0; point < own.size(); point++) {
            int partner = fixed.fine
                    .search()
                    .nearest(own.x(point), own.y(point), own.z(point), (float) fixed.fine.cell(), scratch);
            if (partner >= 0 && own.normal(point).dot(other.normal(partner)) > 0) {
                sum += own.normal(point).dot(velocityAt(own.offset(point)))
                        * other.normal(partner).dot(velocityAt(other.offset(partner)));
                count++;
            }
        }
        return Math.sqrt(Math.max(0, sum / Math.max(1, count)));
    }

    /** The least that is shared of the stiffness of the two easiest slides. */
    static double leastShared(Piece moving, Piece fixed, Pose fixedFromMoving) {
        return between(moving, fixed, fixedFromMoving).stream()
                .limit(2)
                .mapToDouble(slide -> slide.sharedStiffness(moving, fixed, fixedFromMoving))
                .min()
                .orElseThrow();
    }

    private boolean isTurning() {
        return turn.length() * radius > 0.2;
    }

    /** The direction in which the slide carries a place, at about unit speed. */
    Vec3 velocityAt(Vec3 place) {
        return turn.cross(place).plus(shift);
    }

    Slide moved(Pose newFromOld) {
        Vec3 newTurn = newFromOld.rotate(turn);
        return new Slide(
                newTurn, newFromOld.rotate(shift).plus(newFromOld.shift().cross(newTurn)), radius, stiffness);
    }

    /** The principal slides of one piece on another, in the frame of the fixed one. */
    static List<Slide> between(Piece moving, Piece fixed, Pose fixedFromMoving) {
        var contact = new Contact(moving.fewFine, fixed.fine, fixedFromMoving, moving.voxel, moving.voxel / 2);
        return easiestFirst(contact.equations, fixed.radius);
    }
}
