package vantage.engine.retrieve.sherd;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.retrieve.keypoint.VoxelKeypoints;
import vantage.engine.retrieve.local.Contours;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/**
 * Point signatures from all over a model. Nothing says how much of its vessel a sherd is, so they are taken at a ladder
 * of radii. A thrown pot is alike all the way round, so a signature that repeats another is left out.
 *
 * <p>Its bytes are the number of signatures, their heights at one byte each, and their anchors. It is read where it lies.
 */
final class Atlas {
    /** In root mean square radii of the model. */
    private static final double LEAST_RADIUS = 0.28;

    private static final double RUNG = 1.25;
    private static final int RUNGS = 6;

    /** At a radius of 1. The cell shrinks as the root of the radius, or small supports would be most of the atlas. */
    private static final double KEYPOINT_CELL = 0.42;

    /** The root mean square difference in height, in radii, below which two signatures are the same. */
    private static final double SAME = 0.03;

    private final ByteBuffer bytes;
    private final int count;

    /** Takes what {@link #describe} gave, which other bytes may follow. */
    Atlas(ByteBuffer bytes) {
        this.bytes = bytes;
        count = bytes.getInt(0);
    }

    /** Takes the oriented surface of a model in its own frame. */
    static byte[] describe(PointCloud surface) {
        List<float[]> signatures = new ArrayList<>();
        List<Anchor> anchors = new ArrayList<>();
        for (int rung = 0; rung < RUNGS; rung++) {
            double radius = LEAST_RADIUS * StrictMath.pow(RUNG, rung);
            double spacing = Anchor.SPACING * radius;
            var piece = new Piece(VoxelGrid.thin(surface, spacing), 1, spacing);
            var support = new Support(piece.points(), radius);
            for (int keypoint : new VoxelKeypoints(KEYPOINT_CELL * Math.sqrt(radius)).keypoints(piece)) {
                Anchor anchor = Anchor.of(support.about(keypoint), radius);
                float[] signature = signature(anchor.contours(support));
                float[] reversed = Anchor.reversed(signature);
                if (signatures.stream().noneMatch(other -> isSame(signature, other) || isSame(reversed, other))) {
                    signatures.add(signature);
                    anchors.add(anchor);
                }
            }
        }
        ByteBuffer out = ByteBuffer.allocate(length(anchors.size())).putInt(anchors.size());
        for (int sample = 0; sample < Anchor.SAMPLES; sample++) {
            for (float[] signature : signatures) {
                out.put((byte) Math.round(signature[sample] * Byte.MAX_VALUE));
            }
        }
        anchors.forEach(anchor -> anchor.write(out));
        return out.array();
    }

    /** Of a model that is too thin to be seen. */
    boolean isEmpty() {
        return count == 0;
    }

    /** For each sample of a signature, its height at each anchor: the order in which a loop over them is vectorised. */
    float[][] heights() {
        float[][] heights = new float[Anchor.SAMPLES][count];
        byte[] steps = new byte[count];
        for (int sample = 0; sample < Anchor.SAMPLES; sample++) {
            bytes.get(Integer.BYTES + sample * count, steps);
            for (int anchor = 0; anchor < count; anchor++) {
                heights[sample][anchor] = steps[anchor] * (1f / Byte.MAX_VALUE);
            }
        }
        return heights;
    }

    Anchor anchor(int number) {
        return Anchor.read(bytes.slice(Integer.BYTES + Anchor.SAMPLES * count + Anchor.BYTES * number, Anchor.BYTES));
    }

    /** The bytes that follow the atlas. */
    ByteBuffer rest() {
        return bytes.slice(length(count), bytes.limit() - length(count));
    }

    private static int length(int count) {
        return Integer.BYTES + (Anchor.SAMPLES + Anchor.BYTES) * count;
    }

    private static float[] signature(Contours contours) {
        float[] heights = new float[contours.count()];
        for (int sample = 0; sample < heights.length; sample++) {
            heights[sample] = (float) contours.place(sample).z();
        }
        return heights;
    }

    /** From the outermost sample, where signatures differ most, so that nearly every comparison ends at once. */
    private static boolean isSame(float[] a, float[] b) {
        double left = SAME * SAME * a.length;
        for (int sample = a.length - 1; sample >= 0 && left > 0; sample--) {
            left -= (a[sample] - b[sample]) * (a[sample] - b[sample]);
        }
        return left > 0;
    }
}
