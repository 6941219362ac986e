package vantage.engine.register;

import java.util.stream.DoubleStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;

/** Measures how one piece fits the others that it is shown, looking both ways between each pair. */
final class FitGauge {
    private final Piece piece;
    private final NormalEquations equations = new NormalEquations();
    private final DoubleStream.Builder gaps = DoubleStream.builder();
    private final DoubleStream.Builder misfits = DoubleStream.builder();
    private final boolean[] touching;
    private double widestOverlapOfOther;
    private int contacts;
    private int conflicts;

    FitGauge(Piece piece) {
        this.piece = piece;
        touching = new boolean[piece.fewFine.size()];
    }

    FitGauge against(Piece other, Pose otherFromPiece) {
        Pose pieceFromOther = otherFromPiece.inverse();
        var there = new Contact(piece.fewFine, other.fine, otherFromPiece, piece.voxel, piece.voxel);
        var back = new Contact(other.fewFine, piece.fine, pieceFromOther, piece.voxel, piece.voxel);
        equations.add(there.equations, pieceFromOther);
        double roughness = (piece.roughness + other.roughness) / 2;
        DoubleStream.concat(DoubleStream.of(there.gaps()), DoubleStream.of(back.gaps()))
                .forEach(gap -> {
                    gaps.add(gap / piece.voxel);
                    misfits.add(gap / roughness);
                });
        for (int point : there.points()) {
            touching[point] = true;
        }
        widestOverlapOfOther = Math.max(widestOverlapOfOther, (double) back.count() / other.fewFine.size());
        contacts += there.count() + back.count();
        conflicts += conflicts(piece.fewFine, other, otherFromPiece) + conflicts(other.fewFine, piece, pieceFromOther);
        return this;
    }

    /** Ends the measuring. Overlap is that of the smaller surface, so that a detail scan can lie on a wide one. */
    Fit fit() {
        int touched = 0;
        for (boolean point : touching) {
            touched += point ? 1 : 0;
        }
        return new Fit(
                Math.max((double) touched / touching.length, widestOverlapOfOther),
                Quantiles.median(gaps.build().toArray()),
                Math.max(Quantiles.median(misfits.build().toArray()), 0.5),
                (double) conflicts / Math.max(1, contacts),
                Slide.easiestFirst(equations, piece.radius).get(0).stiffness(),
                Marks.NONE);
    }

    /** A quick count of the points of either piece that lie in the other's empty space. */
    static int roughConflicts(Piece moving, Piece fixed, Pose fixedFromMoving) {
        return conflicts(moving.fewCoarse, fixed, fixedFromMoving)
                + conflicts(fixed.fewCoarse, moving, fixedFromMoving.inverse());
    }

    /** How many of the points lie where the witness saw nothing but air. */
    private static int conflicts(PointCloud points, Piece witness, Pose witnessFromPoints) {
        int count = 0;
        for (int point = 0; point < points.size(); point++) {
            double clearance = witness.emptySpace.clearance(
                    witnessFromPoints.x(points.x(point), points.y(point), points.z(point)),
                    witnessFromPoints.y(points.x(point), points.y(point), points.z(point)),
                    witnessFromPoints.z(points.x(point), points.y(point), points.z(point)));
            count += clearance > witness.voxel / 2 ? 1 : 0;
        }
        return count;
    }
}
