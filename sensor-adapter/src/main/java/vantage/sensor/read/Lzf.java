package vantage.sensor.read;

import java.io.IOException;

/** Unpacks Lehmann's LZF as it is read: runs of plain bytes, and copies from the last 8 kB. */
final class Lzf {
    /** Three bytes give at most 264. */
    static final int MOST_GROWTH = 88;

    private static final int WINDOW = 1 << 13;

    private final Input input;
    private final byte[] recent = new byte[WINDOW];
    private long produced;
    private int leftInRun;

    /** How far back the present run copies from, or 0 if it is of plain bytes. */
    private int distance;

    Lzf(Input input) {
        this.input = input;
    }

    /** The next so many bytes as one number. */
    long littleEndian(int count) throws IOException {
        long bits = 0;
        for (int k = 0; k < count; k++) {
            bits |= (long) next() << (8 * k);
        }
        return bits;
    }

    private int next() throws IOException {
        if (leftInRun == 0) {
            startRun();
        }
        leftInRun--;
        int value = distance == 0 ? packedByte() : recent[(int) ((produced - distance) % WINDOW)] & 255;
        recent[(int) (produced++ % WINDOW)] = (byte) value;
        return value;
    }

    private void startRun() throws IOException {
        int control = packedByte();
        int length = control >> 5;
        if (length == 0) {
            leftInRun = control + 1;
            distance = 0;
            return;
        }
        leftInRun = 2 + length + (length == 7 ? packedByte() : 0);
        distance = ((control & 31) << 8) + packedByte() + 1;
        if (distance > produced) {
            throw input.damaged("the compressed data is damaged");
        }
    }

    private int packedByte() throws IOException {
        if (!input.hasBytes(1)) {
            throw input.fault("the compressed data ends too soon", BadScanException.COPY_AGAIN);
        }
        return (int) input.bits(1);
    }
}
