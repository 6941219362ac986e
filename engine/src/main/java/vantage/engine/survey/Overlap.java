package vantage.engine.survey;

import java.util.ArrayList;
import java.util.List;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.survey.TwoViews.Sighting;

/**
 * What two photographs share.
 *
 * @param points how many landmarks they share that one movement of the camera explains
 * @param secondFromFirst the turn between the two cameras, relative to the object
 */
public record Overlap(int points, Pose secondFromFirst) {
    static final Overlap NONE = new Overlap(0, Pose.IDENTITY);

    private static final double TOLERANCE_PIXELS = 1.5;

    /** With less of the matches agreeing on a movement, those that stood still tell the truth. */
    private static final int FEWEST_MOVING = 20;

    /** Landmarks that stay where they were are the room behind a turntable, unless nothing else moved either. */
    public static Overlap between(Landmarks first, Landmarks second) {
        double tolerance = TOLERANCE_PIXELS * Math.max(first.pixel(), second.pixel());
        int[][] matches = first.matches(second, Integer.MAX_VALUE);
        List<Sighting> moving = new ArrayList<>();
        for (int[] match : matches) {
            var sighting = new Sighting(first.ray(match[0]), second.ray(match[1]));
            if (sighting.first().distanceTo(sighting.second()) > tolerance) {
                moving.add(sighting);
            }
        }
        Overlap moved = moving.size() < FEWEST_MOVING ? NONE : new TwoViews(moving, tolerance).overlap();
        int still = matches.length - moving.size();
        boolean same = moved.points < FEWEST_MOVING && 2 * still > Math.min(first.count(), second.count());
        return same ? new Overlap(still, Pose.IDENTITY) : moved;
    }

    /** With the angle between the two lines of sight so many times as wide, and the same roll about them. */
    Overlap widened(double factor) {
        Vec3 axis = Vec3.Z.cross(secondFromFirst.rowZ());
        double swing = StrictMath.atan2(axis.length(), secondFromFirst.rowZ().z());
        return new Overlap(points, secondFromFirst.times(Turns.of(axis.unit().times((1 - factor) * swing))));
    }
}
