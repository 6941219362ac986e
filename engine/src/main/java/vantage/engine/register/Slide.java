package vantage.engine.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A motion of one surface on another, and how much they resist it (Gelfand and Guibas, 2004), such as a pot's turn about its axis.
 *
 * @param stiffness the gap that the motion opens for each unit that it moves the points: near 0 if they slide freely
 */
record Slide(Vec3 turn, Vec3 shift, double radius, double stiffness) {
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
        return turn.length() * radius > 0.2
                ? Pose.rotationAbout(turn.cross(shift).times(1 / turn.dot(turn)), turn, way * Math.PI)
                : Pose.translation(shift.times(2 * way * radius));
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
