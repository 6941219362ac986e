package vantage.engine.retrieve.sherd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.keypoint.VoxelKeypoints;
import vantage.engine.retrieve.local.Contours;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;

/**
 * A point signature of a sherd, ready to be compared with those of a model.
 *
 * <p>Only the samples that the sherd has are compared. No anchor of a model is at quite the same place, angle or scale, so
 * the part of the difference that a small shift, turn or change of scale would explain is taken away: the tangent distance
 * of Simard, LeCun and Denker (1993). What is left is about what one round of ICP would leave, for far less.
 */
final class Probe {
    /** In sizes of the sherd: enough to take in nearly all of it from its middle. */
    private static final double RADIUS = 1.5;

    private static final int KEYPOINTS = 9;
    private static final double KEYPOINT_CELL = 0.35;

    /** Three turns, three shifts and a change of scale. */
    private static final int MOTIONS = 7;

    /** A motion of one radian or radius costs as much as this gap at one sample, since only small ones are linear. */
    private static final float STIFFNESS = 0.06f;

    final Anchor anchor;
    private final int[] samples;
    private final float[] heights;

    /** For each sample, how far from the surface a unit of height takes it. */
    private final float[] weights;

    /** An orthonormal basis of the gaps that motions make, each followed by what those motions cost. */
    private final float[][] motions;

    /** The likeliest anchor of a model, and the mean squared gap that is left there: 1 if the probe has too few samples to say. */
    record Lead(Probe probe, int anchor, double gapSquared) {}

    private Probe(Anchor anchor, Contours contours) {
        this.anchor = anchor;
        samples = IntStream.range(0, contours.count()).filter(contours::has).toArray();
        heights = new float[samples.length];
        weights = new float[samples.length];
        motions = new float[MOTIONS][samples.length + MOTIONS];
        float[] gaps = new float[MOTIONS];
        for (int k = 0; k < samples.length; k++) {
            Vec3 place = contours.place(samples[k]);
            Vec3 normal = contours.normal(samples[k]);
            Vec3 up = Contours.upwards(place);
            heights[k] = (float) place.z();
            weights[k] = (float) (normal.dot(up) / Math.max(0.5, up.z()));
            place.cross(normal).writeTo(gaps, 0);
            normal.writeTo(gaps, 1);
            gaps[MOTIONS - 1] = (float) normal.dot(place);
            for (int motion = 0; motion < MOTIONS; motion++) {
                motions[motion][k] = gaps[motion];
            }
        }
        for (int motion = 0; motion < MOTIONS; motion++) {
            motions[motion][samples.length + motion] = STIFFNESS;
            orthonormalise(motion);
        }
    }

    /** Two at each of a few keypoints, one for each sign of the direction in which the surface bends most. */
    static List<Probe> of(Piece sherd) {
        double radius = RADIUS * sherd.size();
        PointCloud points = VoxelGrid.thin(sherd.points(), Anchor.SPACING * radius);
        var support = new Support(points, radius);
        List<Probe> probes = new ArrayList<>();
        for (int keypoint : central(new Piece(points, sherd.size(), Anchor.SPACING * radius), support)) {
            Anchor anchor = Anchor.of(support.about(keypoint), radius);
            probes.add(new Probe(anchor, anchor.contours(support)));
            probes.add(new Probe(anchor.reversed(), anchor.reversed().contours(support)));
        }
        return probes;
    }

    /** The keypoints that have most of the sherd about them. */
    private static List<Integer> central(Piece sherd, Support support) {
        return IntStream.of(new VoxelKeypoints(KEYPOINT_CELL).keypoints(sherd))
                .boxed()
                .sorted(Comparator.comparingInt(point -> -support.about(point).count()))
                .limit(KEYPOINTS)
                .toList();
    }

    /** Takes the {@link Atlas#heights} of a model. */
    Lead search(float[][] atlas) {
        int count = atlas[0].length;
        float[] gaps = new float[count];
        float[] left = new float[count];
        float[][] explained = new float[MOTIONS][count];
        for (int k = 0; k < samples.length; k++) {
            writeGaps(atlas[samples[k]], heights[k], weights[k], gaps);
            addSquares(left, gaps, 1);
            for (int motion = 0; motion < MOTIONS; motion++) {
                Rows.add(explained[motion], gaps, motions[motion][k]);
            }
        }
        for (float[] part : explained) {
            addSquares(left, part, -1);
        }
        int best = 0;
        for (int other = 1; other < count; other++) {
            best = left[other] < left[best] ? other : best;
        }
        return new Lead(this, best, samples.length > 2 * MOTIONS ? left[best] / (samples.length - MOTIONS) : 1);
    }

    private static void writeGaps(float[] heights, float own, float weight, float[] gaps) {
        for (int at = 0; at < gaps.length; at++) {
            gaps[at] = weight * (heights[at] - own);
        }
    }

    private static void addSquares(float[] sums, float[] values, float sign) {
        for (int at = 0; at < sums.length; at++) {
            sums[at] += sign * values[at] * values[at];
        }
    }

    /** One step of Gram and Schmidt's method. */
    private void orthonormalise(int motion) {
        float[] row = motions[motion];
        for (int before = 0; before < motion; before++) {
            Rows.add(row, motions[before], -dot(row, motions[before]));
        }
        Rows.add(row, row, (float) (1 / Math.sqrt(dot(row, row)) - 1));
    }

    private static float dot(float[] a, float[] b) {
        float sum = 0;
        for (int at = 0; at < a.length; at++) {
            sum += a[at] * b[at];
        }
        return sum;
    }
}
