package vantage.app.capture.live;

import vantage.app.intake.Units;
import vantage.engine.math.Vec3;
import vantage.engine.view.Rig;
import vantage.engine.view.Stop;
import vantage.engine.view.Turntable;
import vantage.sensor.rig.Greeting;

/**
 * Where a stop lies about the middle of the object.
 *
 * @param turnDegrees anticlockwise from the rig's first stop as seen from above, which is how far a turntable turns clockwise
 * @param heightDegrees above level
 */
public record Bearing(int turnDegrees, int heightDegrees, double distanceMm) {
    static Bearing of(Greeting greeting, Stop stop) {
        Rig rig = greeting.rig();
        Vec3 up = upOf(rig);
        Vec3 eye = eyeOf(rig, stop);
        Vec3 first = eyeOf(rig, rig.stops().get(0));
        Vec3 left = up.cross(first);
        double turn = Math.atan2(eye.dot(left), eye.dot(left.cross(up)));
        double height = Math.atan2(eye.dot(up), eye.cross(up).length());
        return new Bearing(
                Math.floorMod(Math.round(Math.toDegrees(turn)), 360),
                (int) Math.round(Math.toDegrees(height)),
                Units.typedAs(greeting.units(), "the rig").toMillimetres(eye.length()));
    }

    static Vec3 upOf(Rig rig) {
        Turntable table = rig.turntable();
        return table == null ? Vec3.Z : table.up();
    }

    private static Vec3 eyeOf(Rig rig, Stop stop) {
        return stop.rigFromCamera().shift().minus(rig.volume().centre());
    }
}
