package vantage.engine.surface;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * Carries a wall across a gap in which neither face was measured. Left alone, the field would join the outer face to
 * the inner one round the gap, and so show a sound pot with a hole in its side. A bridge is an arc between two rims that
 * continue each other, and is dropped if any scan looked through it or if either rim belongs to a solid body.
 */
final class Bridges {

    /** A bridge leaves each rim with at least this cosine to its outward direction. */
    private static final double OUTWARD = 0.2;
    /** In radians: how far the ends' slopes may differ from those of one circular arc. */
    private static final double SKEW = 0.35;
    /** As a share of the object's diagonal. */
    private static final double LONGEST = 0.3;
    /** As a share of the span: how much thicker than its bridge a wall may be. */
    private static final double THICKEST = 0.25;
    /** The directions in which each rim looks for a partner. */
    private static final int SECTORS = 8;

    private final List<Rim> rims;
    private final Level field;
    private final Sight sight;
    private final double longest;
    private final double radius;

    private Bridges(List<Rim> rims, Level field, Sight sight, double longest, double radius) {
        this.rims = rims;
        this.field = field;
        this.sight = sight;
        this.longest = longest;
        this.radius = radius;
    }

    /** The centres of balls of the given radius that lie just under the bridges, and together make the missing wall. */
    static PointCloud cores(Surfels surfels, Level field, Sight sight, double radius, Workers workers) {
        PointCloud points = surfels.points();
        List<Rim> rims = sight.isComplete() ? Rim.of(surfels) : List.of();
        var bridges = new Bridges(rims, field, sight, LONGEST * points.bounds().diagonal(), radius);
        List<Vec3> cores = workers.map(rims.size(), rim -> bridges.from(rims.get(rim))).stream()
                .flatMap(List::stream)
                .toList();
        float[] xyz = new float[3 * cores.size()];
        for (int core = 0; core < cores.size(); core++) {
            cores.get(core).writeTo(xyz, core);
        }
        return VoxelGrid.thin(new PointCloud(points.origin(), xyz), radius / 2);
    }

    private List<Vec3> from(Rim start) {
        @Nullable Rim[] nearest = new Rim[SECTORS];
        double[] spans = new double[SECTORS];
        Arrays.fill(spans, longest);
        Vec3 sideways = start.normal().cross(start.outward());
        for (Rim end : rims) {
            Vec3 chord = end.place().minus(start.place());
            double span = chord.length();
            if (chord.dot(start.outward()) > OUTWARD * span && continues(start, end, chord, span)) {
                int sector = (int) (SECTORS * (1 + chord.dot(sideways) / span) / 2);
                if (span < spans[sector]) {
                    spans[sector] = span;
                    nearest[sector] = end;
                }
            }
        }
        return Arrays.stream(nearest)
                .filter(Objects::nonNull)
                .flatMap(end -> arc(start, end).stream())
                .toList();
    }

    private static boolean continues(Rim start, Rim end, Vec3 chord, double span) {
        return start.normal().dot(end.normal()) > Rim.SAME_FACE
                && chord.dot(end.outward()) < -OUTWARD * span
                && Math.abs(chord.dot(start.normal()) + chord.dot(end.normal())) < SKEW * span;
    }

    /** A parabola that meets the slopes at its ends; nothing, if it was seen through or is not needed. */
    private List<Vec3> arc(Rim start, Rim end) {
        Vec3 chord = end.place().minus(start.place());
        double rise = chord.dot(end.normal().minus(start.normal())) / 2;
        Vec3 up = start.normal().plus(end.normal()).unit();
        Vec3 middle = start.place().plus(chord.times(0.5)).plus(up.times(rise / 4));
        double span = chord.length();
        if (isSolidUnder(middle, up, span) || isOnBody(start, span) || isOnBody(end, span)) {
            return List.of();
        }
        int steps = (int) (2 * span / radius);
        List<Vec3> cores = new ArrayList<>();
        for (int step = 1; step < steps; step++) {
            double share = (double) step / steps;
            Vec3 place = start.place().plus(chord.times(share)).plus(up.times(rise * share * (1 - share)));
            if (sight.clearance(place, radius) >= radius) {
                return List.of();
            }
            // The balls are thicker than a thin wall: the finest level wears them down on both sides.
            cores.add(place.minus(up.times(0.3 * radius)));
        }
        return cores;
    }

    /** A dip in a solid body needs no bridge, and would only be ribbed by one. */
    private boolean isSolidUnder(Vec3 middle, Vec3 up, double span) {
        return placesUnder(middle, up, span / 2).anyMatch(field::isInside);
    }

    /**
     * Where the object is solid far down, a rim is not the end of a wall. The field closes that hole unaided,
     * and a bridge from it to some other part that happens to line up would stand out as a horn.
     */
    private boolean isOnBody(Rim rim, double span) {
        return placesUnder(rim.place(), rim.normal(), THICKEST * span).allMatch(field::isInside);
    }

    /** Steps down from the underside of a bridge, one radius and then {@code further}. */
    private Stream<Vec3> placesUnder(Vec3 place, Vec3 up, double further) {
        return DoubleStream.iterate(2 * radius, depth -> depth < 3 * radius + further, depth -> depth + radius)
                .mapToObj(depth -> place.minus(up.times(depth)));
    }
}
