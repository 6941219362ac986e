package vantage.engine.survey;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** A turn as a vector along its axis, as long as its angle. Small ones can be added and averaged. */
final class Turns {
    private Turns() {}

    static Pose of(Vec3 turn) {
        return turn.length() == 0 ? Pose.IDENTITY : Pose.rotation(turn.unit(), turn.length());
    }

    static Vec3 vectorOf(Pose turn) {
        var axis = new Vec3(
                turn.rowZ().y() - turn.rowY().z(),
                turn.rowX().z() - turn.rowZ().x(),
                turn.rowY().x() - turn.rowX().y());
        return axis.unit().times(turn.radians());
    }
}
