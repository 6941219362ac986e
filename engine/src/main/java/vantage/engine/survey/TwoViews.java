package vantage.engine.survey;

import boofcv.factory.geo.ConfigEssential;
import boofcv.factory.geo.ConfigRansac;
import boofcv.factory.geo.FactoryMultiViewRobust;
import boofcv.struct.calib.CameraPinhole;
import boofcv.struct.geo.AssociatedPair;
import georegression.struct.se.Se3_F64;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * The movement of a camera between two photographs. BoofCV's five-point consensus finds it roughly. A long lens leaves
 * that several degrees out, so it is then fitted to all the landmarks by their Sampson distances.
 *
 * @param tolerance how far a landmark may miss, as an angle
 */
record TwoViews(List<Sighting> sightings, double tolerance) {
    private static final int DRAWS = 150;
    private static final int STEPS = 15;
    private static final int UNKNOWNS = 5;
    private static final double NUDGE = 1e-6;

    /** One landmark, as a ray of each camera at a depth of 1. */
    record Sighting(Vec3 first, Vec3 second) {}

    Overlap overlap() {
        var consensus = FactoryMultiViewRobust.baselineRansac(new ConfigEssential(), new ConfigRansac(DRAWS, 1));
        var inTolerances = new CameraPinhole(1 / tolerance, 1 / tolerance, 0, 0, 0, 1, 1);
        consensus.setIntrinsic(0, inTolerances);
        consensus.setIntrinsic(1, inTolerances);
        List<AssociatedPair> pairs = sightings.stream()
                .map(each -> new AssociatedPair(each.first.x(), each.first.y(), each.second.x(), each.second.y()))
                .toList();
        if (!consensus.process(pairs)) {
            return Overlap.NONE;
        }
        Pose movement = poseOf(consensus.getModelParameters());
        for (int step = 0; step < STEPS; step++) {
            movement = improved(movement);
        }
        int points = 0;
        for (Sighting sighting : sightings) {
            points += Math.abs(miss(movement, sighting)) < 1 ? 1 : 0;
        }
        return new Overlap(points, new Pose(movement.rowX(), movement.rowY(), movement.rowZ(), Vec3.ZERO));
    }

    /** One step of Gauss and Newton, with Geman and McClure's weights. */
    private Pose improved(Pose movement) {
        Pose[] nudged = new Pose[UNKNOWNS];
        for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
            double[] change = new double[UNKNOWNS];
            change[unknown] = NUDGE;
            nudged[unknown] = changed(movement, change);
        }
        var slopes = new DMatrixRMaj(sightings.size() + UNKNOWNS, UNKNOWNS);
        var misses = new DMatrixRMaj(slopes.numRows, 1);
        for (int row = 0; row < sightings.size(); row++) {
            double miss = miss(movement, sightings.get(row));
            double weight = 1 / (1 + miss * miss);
            misses.set(row, -weight * miss);
            for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
                slopes.set(row, unknown, weight * (miss(nudged[unknown], sightings.get(row)) - miss) / NUDGE);
            }
        }
        for (int unknown = 0; unknown < UNKNOWNS; unknown++) { // holds what the landmarks cannot tell
            slopes.set(sightings.size() + unknown, unknown, 1);
        }
        var change = new DMatrixRMaj(UNKNOWNS, 1);
        return CommonOps_DDRM.solve(slopes, misses, change) ? changed(movement, change.data) : movement;
    }

    /** In tolerances. */
    private double miss(Pose movement, Sighting sighting) {
        Vec3 inSecond = movement.shift().cross(movement.rotate(sighting.first));
        Vec3 back = sighting.second.cross(movement.shift());
        double x = movement.rowX().x() * back.x()
                + movement.rowY().x() * back.y()
                + movement.rowZ().x() * back.z();
        double y = movement.rowX().y() * back.x()
                + movement.rowY().y() * back.y()
                + movement.rowZ().y() * back.z();
        double slope = Math.sqrt(inSecond.x() * inSecond.x() + inSecond.y() * inSecond.y() + x * x + y * y);
        return sighting.second.dot(inSecond) / (slope * tolerance);
    }

    /** Three unknowns turn the camera, and two swing the direction in which it went. */
    private static Pose changed(Pose movement, double[] change) {
        Pose turned = Turns.of(new Vec3(change[0], change[1], change[2])).times(movement);
        Vec3 went = movement.shift();
        Vec3 across = went.perpendicular();
        Vec3 swung = went.plus(across.times(change[3])).plus(went.cross(across).times(change[4]));
        return new Pose(turned.rowX(), turned.rowY(), turned.rowZ(), swung.unit());
    }

    private static Pose poseOf(Se3_F64 movement) {
        double[] turn = movement.R.data;
        return new Pose(
                new Vec3(turn[0], turn[1], turn[2]),
                new Vec3(turn[3], turn[4], turn[5]),
                new Vec3(turn[6], turn[7], turn[8]),
                new Vec3(movement.T.x, movement.T.y, movement.T.z).unit());
    }
}
