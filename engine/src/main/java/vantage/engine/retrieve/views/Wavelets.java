package vantage.engine.retrieve.views;

import boofcv.alg.transform.wavelet.WaveletTransformOps;
import boofcv.factory.transform.wavelet.FactoryWaveletCoiflet;
import boofcv.factory.transform.wavelet.FactoryWaveletHaar;
import boofcv.struct.image.GrayF32;
import boofcv.struct.wavelet.WaveletDescription;
import boofcv.struct.wavelet.WlCoef_F32;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vantage.engine.image.BoofThreads;
import vantage.engine.retrieve.sets.Vectors;

/** The texture of a picture, as statistics of the sub-images of its Haar and Coiflet transforms. */
final class Wavelets {
    private static final int LEVELS = 3;

    static {
        BoofThreads.forbid();
    }

    private Wavelets() {}

    /** The mean, the standard deviation and the skewness of the magnitudes in each sub-image. */
    static float[] statistics(GrayF32 picture) {
        List<WaveletDescription<WlCoef_F32>> wavelets =
                List.of(FactoryWaveletHaar.generate(false, 32), FactoryWaveletCoiflet.generate_F32(6));
        List<float[]> statistics = new ArrayList<>();
        for (WaveletDescription<WlCoef_F32> wavelet : wavelets) {
            GrayF32 bands = picture.createSameShape();
            WaveletTransformOps.transformN(wavelet, picture.clone(), bands, null, LEVELS);
            for (int level = 1; level <= LEVELS; level++) {
                int width = picture.width >> level;
                int height = picture.height >> level;
                // Until the last level, the first quarter holds the levels that follow.
                for (int quarter = level == LEVELS ? 0 : 1; quarter < 4; quarter++) {
                    int left = quarter % 2 * width;
                    int top = quarter / 2 * height;
                    statistics.add(moments(bands.subimage(left, top, left + width, top + height)));
                }
            }
        }
        return Vectors.joined(statistics);
    }

    /** The skewness is left in the picture's unit, as a cube root: over σ³, that of a smooth band would be pure noise. */
    private static float[] moments(GrayF32 band) {
        double[] values = new double[band.totalPixels()];
        Arrays.setAll(values, at -> Math.abs(band.get(at % band.width, at / band.width)));
        double mean = Arrays.stream(values).sum() / values.length;
        double squares = 0;
        double cubes = 0;
        for (double value : values) {
            double off = value - mean;
            squares += off * off / values.length;
            cubes += off * off * off / values.length;
        }
        return new float[] {(float) mean, (float) Math.sqrt(squares), (float) StrictMath.cbrt(cubes)};
    }
}
