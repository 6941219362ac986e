package vantage.engine.retrieve.spectral;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.netlib.arpack.Dsaupd;
import org.netlib.arpack.Dseupd;
import org.netlib.util.doubleW;
import org.netlib.util.intW;

/**
 * The greatest eigenvalues of a symmetric operator, by ARPACK's implicitly restarted Lanczos method. In its translation from
 * Fortran, each array is followed by the offset at which it starts.
 */
final class Lanczos {
    private static final double TOLERANCE = 1e-6;
    private static final int MOST_RESTARTS = 300;

    private final int count;
    private final int size;
    private final int basisSize;
    private final double[] residual;
    private final double[] basis;
    private final double[] vectors;
    private final double[] work;

    /** Exact shifts, and the regular mode. */
    private final int[] settings = {1, 0, MOST_RESTARTS, 1, 0, 0, 1, 0, 0, 0, 0};

    private final int[] places = new int[11];
    private final intW request = new intW(0);

    /** At first it says that the residual holds the vector to start from. */
    private final intW status = new intW(1);

    /** An eigenvalue and its vector, of length 1. */
    @SuppressWarnings("ArrayRecordComponent") // never changed
    record Pair(double value, double[] vector) {}

    private Lanczos(int count, int size) {
        this.count = count;
        this.size = size;
        basisSize = 2 * count + 1;
        residual = new SplittableRandom(0).doubles(size, -1, 1).toArray();
        basis = new double[size * basisSize];
        vectors = new double[3 * size];
        work = new double[basisSize * (basisSize + 8)];
    }

    /**
     * The greatest first. ARPACK keeps its state in static fields between the calls of one solution, so only one runs at a
     * time. It is given its first vector, since its own would come from a generator that it never resets.
     */
    static synchronized List<Pair> greatest(int count, int size, UnaryOperator<double[]> operator) {
        var lanczos = new Lanczos(count, size);
        while (lanczos.wantsProduct()) {
            int from = lanczos.places[0] - 1;
            double[] product = operator.apply(Arrays.copyOfRange(lanczos.vectors, from, from + size));
            System.arraycopy(product, 0, lanczos.vectors, lanczos.places[1] - 1, size);
        }
        lanczos.check();
        return lanczos.pairs();
    }

    private boolean wantsProduct() {
        var tolerance = new doubleW(TOLERANCE);
        Dsaupd.dsaupd(
                request,
                "I",
                size,
                "LA",
                count,
                tolerance,
                residual,
                0,
                basisSize,
                basis,
                0,
                size,
                settings,
                0,
                places,
                0,
                vectors,
                0,
                work,
                0,
                work.length,
                status);
        return Math.abs(request.val) == 1;
    }

    private List<Pair> pairs() {
        double[] values = new double[count];
        double[] found = new double[size * count];
        boolean[] chosen = new boolean[basisSize];
        var wanted = new intW(count);
        Dseupd.dseupd(
                true,
                "A",
                chosen,
                0,
                values,
                0,
                found,
                0,
                size,
                0,
                "I",
                size,
                "LA",
                wanted,
                TOLERANCE,
                residual,
                0,
                basisSize,
                basis,
                0,
                size,
                settings,
                0,
                places,
                0,
                vectors,
                0,
                work,
                0,
                work.length,
                status);
        check();
        return IntStream.range(0, count)
                .mapToObj(k -> new Pair(values[k], Arrays.copyOfRange(found, k * size, (k + 1) * size)))
                .sorted(Comparator.comparingDouble(pair -> -pair.value()))
                .toList();
    }

    private void check() {
        if (status.val != 0) {
            throw new IllegalStateException("ARPACK ended with status " + status.val);
        }
    }
}
