package vantage.engine.retrieve.sets;

import java.nio.ByteBuffer;

/** Vectors of one length, such as the descriptors of a shape, held as the rows of an array. */
public final class Rows {
    private Rows() {}

    public static byte[] toBytes(float[]... rows) {
        int length = rows.length == 0 ? 0 : rows[0].length;
        ByteBuffer out = ByteBuffer.allocate(2 * Integer.BYTES + Float.BYTES * rows.length * length);
        var floats = out.putInt(rows.length).putInt(length).asFloatBuffer();
        for (float[] row : rows) {
            floats.put(row);
        }
        return out.array();
    }

    /** Reads what {@link #toBytes} gave, and moves the buffer past it. */
    public static float[][] read(ByteBuffer in) {
        float[][] rows = new float[in.getInt()][in.getInt()];
        var floats = in.asFloatBuffer();
        for (float[] row : rows) {
            floats.get(row);
        }
        in.position(in.position() + Float.BYTES * floats.position());
        return rows;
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
