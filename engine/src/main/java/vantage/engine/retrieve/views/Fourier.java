package vantage.engine.retrieve.views;

import boofcv.struct.image.GrayF32;
import org.jtransforms.fft.FloatFFT_1D;

/** Fourier transforms of small pictures. They go line by line, since JTransforms starts threads for whole pictures. */
final class Fourier {
    private Fourier() {}

    /** For each row, the real and imaginary part of each harmonic in turn, such that harmonic 0 is the row's mean. */
    static float[][] ofRows(GrayF32 picture) {
        var transform = new FloatFFT_1D(picture.width);
        float[][] rows = new float[picture.height][2 * picture.width];
        for (int row = 0; row < picture.height; row++) {
            for (int column = 0; column < picture.width; column++) {
                rows[row][column] = picture.get(column, row) / picture.width;
            }
            transform.realForwardFull(rows[row]);
        }
        return rows;
    }

    /**
     * The magnitudes of the coefficients (p, q) with |p| + |q| ≤ k, which no cyclic shift of the picture changes. Of each
     * pair that a real picture makes equal only one is kept, which leaves k² + k + 1.
     */
    static float[] lowMagnitudes(GrayF32 picture, int k) {
        float[][] rows = ofRows(picture);
        int height = picture.height;
        var transform = new FloatFFT_1D(height);
        float[] column = new float[2 * height];
        float[] magnitudes = new float[k * k + k + 1];
        int at = 0;
        for (int p = 0; p <= k; p++) {
            for (int row = 0; row < height; row++) {
                System.arraycopy(rows[row], 2 * p, column, 2 * row, 2);
            }
            transform.complexForward(column);
            for (int q = p == 0 ? 0 : p - k; q <= k - p; q++) {
                int real = 2 * Math.floorMod(q, height);
                magnitudes[at++] = magnitude(column[real], column[real + 1]) / height;
            }
        }
        return magnitudes;
    }

    static float magnitude(double real, double imaginary) {
        return (float) Math.sqrt(real * real + imaginary * imaginary);
    }
}
