package vantage.engine.retrieve.sets;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Vectors, such as the descriptors of a shape, held as the rows of an array. */
public final class Rows {
    private Rows() {}

    /** The rows may differ in length. */
    public static byte[] toBytes(float[]... rows) {
        int values = Arrays.stream(rows).mapToInt(row -> row.length).sum();
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES * (1 + rows.length) + Float.BYTES * values);
        out.putInt(rows.length);
        for (float[] row : rows) {
            out.putInt(row.length).asFloatBuffer().put(row);
            out.position(out.position() + Float.BYTES * row.length);
        }
        return out.array();
    }

    /** Reads what {@link #toBytes} gave, and moves the buffer past it. */
    public static float[][] read(ByteBuffer in) {
        float[][] rows = new float[in.getInt()][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = new float[in.getInt()];
            in.asFloatBuffer().get(rows[row]);
            in.position(in.position() + Float.BYTES * rows[row].length);
        }
        return rows;
    }

    /** One row times a weight, followed by another times one less that weight. */
    public static float[] blended(float[] first, float[] second, double weight) {
        float[] both = new float[first.length + second.length];
        for (int at = 0; at < both.length; at++) {
            both[at] = (float) (at < first.length ? weight * first[at] : (1 - weight) * second[at - first.length]);
        }
        return both;
    }

    /** Scales a histogram, in place, so that it sums to 1. An empty one stays empty. */
    public static float[] toUnitSum(float[] histogram) {
        double sum = 0;
        for (float count : histogram) {
            sum += count;
        }
        for (int bin = 0; sum != 0 && bin < histogram.length; bin++) {
            histogram[bin] = (float) (histogram[bin] / sum);
        }
        return histogram;
    }

    /** Adds a multiple of a row to a sum, in place. */
    public static void add(float[] sum, float[] row, float times) {
        for (int at = 0; at < sum.length; at++) {
            sum[at] += times * row[at];
        }
    }
}
