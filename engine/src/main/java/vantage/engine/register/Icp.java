package vantage.engine.register;

import java.util.Optional;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;

/** Iterative closest points, point to plane, with weights that harden as the gap closes. Poses are fixedFromMoving. */
final class Icp {
    private static final int FEWEST_COARSE_CONTACTS = 16;

    private Icp() {}

    /** Empty if the pieces lose touch, or end with half as much in each other's empty space as on each other. */
    static Optional<Pose> coarse(Piece moving, Piece fixed, Pose start) {
        return coarse(moving, fixed, start, Damping.FREE.coarse);
    }

    static Pose fine(Piece moving, Piece fixed, Pose start) {
        return fine(moving, fixed, start, Damping.FREE.fine);
    }

    /** Closes the gap, but leaves the pose where it started along any motion that the surfaces do not resist. */
    static Pose held(Piece moving, Piece fixed, Pose start) {
        Pose rough = coarse(moving, fixed, start, Damping.HELD.coarse).orElse(start);
        Slide slide = Slide.between(moving, fixed, rough).get(0);
        Pose back = slide.stiffness() < Slide.FREE ? slide.towards(moving.fewCoarse, rough, start) : Pose.IDENTITY;
        return fine(moving, fixed, back.times(rough), Damping.HELD.fine);
    }

    private static Optional<Pose> coarse(Piece moving, Piece fixed, Pose start, double damping) {
        double voxel = moving.voxel;
        Pose pose = start;
        double scale = 2 * voxel;
        int contacts = 0;
        for (int round = 0; round < 16; round++) {
            var contact = new Contact(moving.fewCoarse, fixed.coarse, pose, Level.TABLE_REACH * voxel, scale);
            contacts = contact.count();
            if (contacts < FEWEST_COARSE_CONTACTS) {
                return Optional.empty();
            }
            Pose before = pose;
            pose = contact.equations.solve(fixed.radius, damping).times(pose);
            scale = Math.max(0.35 * voxel, 0.75 * scale);
            if (round > 5 && moving.apart(before, pose) < 0.03 * voxel) {
                break;
            }
        }
        return FitGauge.roughConflicts(moving, fixed, pose) < contacts ? Optional.of(pose) : Optional.empty();
    }

    private static Pose fine(Piece moving, Piece fixed, Pose start, double damping) {
        double voxel = moving.voxel;
        Pose pose = start;
        double scale = voxel / 2;
        for (int round = 0; round < 20; round++) {
            var contact = new Contact(moving.fewFine, fixed.fine, pose, voxel, scale);
            Pose before = pose;
            pose = contact.equations.solve(fixed.radius, damping).times(pose);
            scale = 4 * Math.max(Quantiles.median(contact.gaps()), moving.roughness);
            if (round > 1 && moving.apart(before, pose) < 0.015 * voxel) {
                break;
            }
        }
        return pose;
    }
}
