package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * The signatures of one shape from all round, as they are stored: a byte for each value, term by term, so that all
 * views are compared in one pass that the compiler can vectorise. The frame of each view follows, and then its key.
 */
final class Gallery {
    static final int VIEWS = 128;
    private static final int FRAME_FLOATS = 13;
    private static final int FRAMES = Signature.LENGTH * VIEWS;
    private static final int KEYS = FRAMES + VIEWS * FRAME_FLOATS * Float.BYTES;
    static final int BYTES = KEYS + VIEWS * Signature.KEY_LENGTH;

    private static final int KEY_STEPS = 200;
    private static final int ANGLES = 36;
    private static final float[] VALUES = new float[256];
    private static final float[][] WAVES = new float[ANGLES][Signature.TERMS];

    static {
        // A byte holds a square root, since most values are small.
        for (int code = -127; code <= 127; code++) {
            VALUES[code & 0xFF] = code * Math.abs(code) / (127f * 127f);
        }
        for (int angle = 0; angle < ANGLES; angle++) {
            for (int harmonic = 1; harmonic <= Signature.HARMONICS; harmonic++) {
                WAVES[angle][2 * harmonic - 1] = (float) StrictMath.cos(harmonic * radians(angle));
                WAVES[angle][2 * harmonic] = (float) StrictMath.sin(harmonic * radians(angle));
            }
        }
    }

    private final ByteBuffer bytes;

    /** A placing that makes a stored view look like the query, and the cosine between their signatures. */
    record Lead(Placing placing, double likeness) {}

    Gallery(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static void write(List<Signature> views, ByteBuffer out) {
        for (int at = 0; at < Signature.LENGTH; at++) {
            for (Signature view : views) {
                float value = view.values[at];
                out.put((byte) Math.round(127 * Math.signum(value) * Math.sqrt(Math.abs(value))));
            }
        }
        for (Signature view : views) {
            Packing.putPose(out, view.worldFromView);
            out.putFloat((float) view.radius);
        }
        views.forEach(view -> out.put(keyOf(view)));
    }

    static byte[] keyOf(Signature view) {
        float[] values = view.key();
        byte[] key = new byte[values.length];
        for (int at = 0; at < key.length; at++) {
            key[at] = (byte) Math.max(-127, Math.min(127, Math.round(KEY_STEPS * values[at])));
        }
        return key;
    }

    /** The least squared distance between a key and that of any view. */
    int gapTo(byte[] key) {
        byte[] keys = new byte[BYTES - KEYS];
        bytes.get(KEYS, keys);
        int least = Integer.MAX_VALUE;
        for (int start = 0; start < keys.length; start += key.length) {
            int gap = 0;
            for (int at = 0; at < Signature.KEY_LENGTH; at++) {
                int difference = keys[start + at] - key[at];
                gap += difference * difference;
            }
            least = Math.min(least, gap);
        }
        return least;
    }

    /** The best few placings, best first, no two of which point the main axis the same way. */
    List<Lead> leads(Signature query, int count) {
        float[][] products = products(query.values);
        float[] best = new float[VIEWS];
        int[] bestAngles = new int[VIEWS];
        float[] likeness = new float[VIEWS];
        Arrays.fill(best, -1);
        for (int angle = 0; angle < ANGLES; angle++) {
            System.arraycopy(products[0], 0, likeness, 0, VIEWS);
            for (int term = 1; term < Signature.TERMS; term++) {
                add(likeness, products[term], WAVES[angle][term]);
            }
            for (int view = 0; view < VIEWS; view++) {
                if (likeness[view] > best[view]) {
                    best[view] = likeness[view];
                    bestAngles[view] = angle;
                }
            }
        }
        return distinct(query, best, bestAngles, count);
    }

    private List<Lead> distinct(Signature query, float[] likeness, int[] angles, int count) {
        List<Lead> leads = new ArrayList<>();
        for (int tried = 0; tried < 8 * count && leads.size() < count; tried++) {
            int view = indexOfMost(likeness);
            Placing placing = placing(query, view, angles[view]);
            if (leads.stream().allMatch(lead -> lead.placing().axis().dot(placing.axis()) < 0.94)) {
                leads.add(new Lead(placing, likeness[view]));
            }
            likeness[view] = Float.NEGATIVE_INFINITY;
        }
        return leads;
    }

    private static int indexOfMost(float[] values) {
        int most = 0;
        for (int other = 1; other < values.length; other++) {
            most = values[other] > values[most] ? other : most;
        }
        return most;
    }

    /** For each term and view, the query times the conjugate of the view, summed over the bands. */
    private float[][] products(float[] query) {
        float[][] products = new float[Signature.TERMS][VIEWS];
        byte[] codes = new byte[VIEWS];
        float[] row = new float[VIEWS];
        for (int at = 0; at < Signature.LENGTH; at++) {
            bytes.get(at * VIEWS, codes);
            for (int view = 0; view < VIEWS; view++) {
                row[view] = VALUES[codes[view] & 0xFF];
            }
            int term = at % Signature.TERMS;
            if (term == 0) {
                add(products[0], row, query[at]);
            } else if (term % 2 == 1) {
                add(products[term], row, query[at]);
                add(products[term + 1], row, query[at + 1]);
            } else {
                add(products[term - 1], row, query[at]);
                add(products[term], row, -query[at - 1]);
            }
        }
        return products;
    }

    private static void add(float[] sums, float[] row, float factor) {
        for (int view = 0; view < sums.length; view++) {
            sums[view] += factor * row[view];
        }
    }

    private Placing placing(Signature query, int view, int angle) {
        ByteBuffer frame = bytes.duplicate().position(FRAMES + view * FRAME_FLOATS * Float.BYTES);
        Pose shapeFromView = Packing.getPose(frame);
        double scale = query.radius / frame.getFloat();
        var scaledFromView = new Pose(
                shapeFromView.rowX(),
                shapeFromView.rowY(),
                shapeFromView.rowZ(),
                shapeFromView.shift().times(scale));
        Pose turned = query.worldFromView.times(Pose.rotation(Vec3.Z, radians(angle)));
        return Placing.uniform(turned.times(scaledFromView.inverse()), scale);
    }

    private static double radians(int angle) {
        return 2 * Math.PI * angle / ANGLES;
    }
}
