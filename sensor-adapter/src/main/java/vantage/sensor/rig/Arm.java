package vantage.sensor.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.view.Stop;

/**
 * The stops of a scanner that looks at a turntable from several heights. The rig's z is up, and it turns with the table,
 * which goes clockwise as seen from above.
 *
 * @param target what the scanner is aimed at
 * @param stepDegrees between the turntable's stops
 * @param carried whether the object stays still instead, and the scanner is carried round it
 */
public record Arm(Vec3 target, double distance, int stepDegrees, List<Height> heights, boolean carried) {
    public static final String UPRIGHT = "upright";
    public static final String INVERTED = "upside down";

    /** How far the scanner looks down, and what people call that. */
    public record Height(String name, int degrees) {
        public static Height of(int degrees) {
            return new Height("at " + degrees + "°", degrees);
        }
    }

    /** The stops for an object that nothing hides. */
    public List<Stop> floating() {
        return stops(null);
    }

    /** The stops for an object that stands in one way only. */
    List<Stop> upright() {
        return stops(UPRIGHT);
    }

    /** The stops for an object that must be turned over to show its underside. */
    public List<Stop> bothWaysUp() {
        return Stream.of(UPRIGHT, INVERTED)
                .flatMap(mount -> stops(mount).stream())
                .toList();
    }

    private List<Stop> stops(@Nullable String mount) {
        List<Stop> stops = new ArrayList<>();
        for (Height height : heights) {
            for (int turn = 0; turn < 360; turn += stepDegrees) {
                Pose swing = Pose.rotation(Vec3.Z, Math.toRadians(turn))
                        .times(Pose.rotation(Vec3.Y, Math.toRadians(-height.degrees())));
                Vec3 eye = target.plus(swing.rotate(Vec3.X).times(distance));
                String round = carried ? turn + "° anticlockwise from the front" : "turntable to " + turn + "°";
                String label = (mount == null ? "" : "object " + mount + ", ") + round + ", scanner " + height.name();
                stops.add(new Stop(label, Pose.looking(eye, target, Vec3.Z), mount));
            }
        }
        return stops;
    }
}
