package vantage.engine.retrieve.views;

import java.util.List;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.work.Workers;

/**
 * The position and the slope of the surface, unrolled from a cylinder about each axis, and described by Fourier
 * coefficients and wavelet statistics. Method: Papadakis, Pratikakis, Theoharis and Perantonis, 2010.
 */
public final class Panorama extends PosedMethod {
    private static final int ALONG = 32;
    private static final int HIGHEST_FREQUENCY = 12;
    private static final List<Vec3> AXES = List.of(Vec3.Z, Vec3.X, Vec3.Y);

    /** The Fourier coefficients of one picture, which its wavelet statistics follow. */
    private static final int COEFFICIENTS = HIGHEST_FREQUENCY * HIGHEST_FREQUENCY + HIGHEST_FREQUENCY + 1;

    /** Gives the two halves of the distance about the same say. */
    private static final double WAVELET_WEIGHT = 0.05;

    /** Keeps two statistics that are both next to nothing from counting as unlike. */
    private static final double FAINT = 0.01;

    @Override
    public String name() {
        return "panorama";
    }

    @Override
    protected float[][] vectors(Posed model, Workers workers) {
        var tree = new TriangleTree(model.mesh());
        return AXES.stream()
                .flatMap(axis -> Projections.cylindrical(model, tree, axis, ALONG).stream())
                .map(picture -> Vectors.joined(
                        List.of(Fourier.lowMagnitudes(picture, HIGHEST_FREQUENCY), Wavelets.statistics(picture))))
                .toArray(float[][]::new);
    }

    /** The city-block distance of the Fourier coefficients, plus the Canberra distance of the wavelet statistics. */
    @Override
    protected double distance(float[][] query, float[][] model) {
        double sum = 0;
        for (int picture = 0; picture < query.length; picture++) {
            float[] a = query[picture];
            float[] b = model[picture];
            for (int at = 0; at < a.length; at++) {
                double weight = at < COEFFICIENTS ? 1 : WAVELET_WEIGHT / (Math.abs(a[at]) + Math.abs(b[at]) + FAINT);
                sum += weight * Math.abs(a[at] - b[at]);
            }
        }
        return sum / query.length;
    }
}
