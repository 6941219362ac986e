package vantage.engine.stereo;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;

/**
 * Where the subject is. A photographer puts it in the middle of the picture and lets it fill the frame, so each
 * photograph claims a ball about the near surface in its middle, as wide as the frame is there. The region is what two
 * photographs claim, which suits a walk along a wall as well as a ring round a pot.
 */
final class Region {
    /** The middle of a picture is where this share of its tie points lies. */
    private static final double MIDDLE = 0.2;

    /** Of those, this share is nearer than the subject. A low share lets the background show through a handle. */
    private static final double NEARER = 0.25;

    private static final double MARGIN = 1.1;

    private record Ball(Vec3 centre, double radius) {}

    private final Ball[] balls;

    Region(List<Photograph> photographs, Ties ties) {
        balls = IntStream.range(0, photographs.size())
                .filter(photograph -> ties.seenBy(photograph).size() >= Ties.FEWEST)
                .mapToObj(photograph -> claim(photographs.get(photograph).camera(), ties.asSeenBy(photograph)))
                .toArray(Ball[]::new);
    }

    boolean holds(Vec3 place) {
        int claims = 0;
        for (int k = 0; k < balls.length && claims < 2; k++) {
            claims += balls[k].centre().distanceTo(place) < balls[k].radius() ? 1 : 0;
        }
        return claims == 2;
    }

    private static Ball claim(Camera camera, List<Vec3> seen) {
        Lens lens = camera.lens();
        Vec3 middle = lens.ray(lens.width() / 2.0, lens.height() / 2.0);
        double[] depths = seen.stream()
                .sorted(Comparator.comparingDouble(
                        place -> place.times(1 / place.z()).distanceTo(middle)))
                .limit(Math.max(Ties.FEWEST, Math.round(MIDDLE * seen.size())))
                .mapToDouble(Vec3::z)
                .toArray();
        double depth = Quantiles.of(depths, NEARER);
        double corner = new Vec3(lens.width() / lens.fx(), lens.height() / lens.fy(), 0).length() / 2;
        return new Ball(camera.modelFromCamera().apply(middle.times(depth)), MARGIN * corner * depth);
    }
}
