package vantage.engine.retrieve.spectral;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultWeightedEdge;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.Vectors;

/**
 * The lowest eigenvalues and eigenfunctions of the Laplace–Beltrami operator, on a surface scaled to an area of 1. No heat
 * crosses a border.
 *
 * @param values rising, from 0
 * @param areas of the nodes of the {@link Net}
 * @param functions each one's value at each node. They are orthonormal over the surface
 */
@SuppressWarnings("ArrayRecordComponent") // never changed
record Spectrum(float[] values, float[] areas, float[][] functions) {
    static final int SIZE = 30;

    /** Makes the operator definite. It is a little below a sphere's first eigenvalue, 8π. */
    private static final double SHIFT = 10;

    private static final int TIMES = 8;

    /** By this time the eigenfunctions that were left out have all but died away. */
    private static final double FIRST_TIME = 0.008;

    private static final double TIME_STEP = 1.5;

    /** Solves K φ = λ M φ by shifting and inverting: the greatest eigenvalues of √M (K + s M)⁻¹ √M are 1 / (λ + s). */
    static Spectrum of(Sitter sitter) {
        var net = new Net(sitter.mesh());
        int size = net.size();
        double[] roots =
                IntStream.range(0, size).mapToDouble(net::area).map(Math::sqrt).toArray();
        var cholesky = LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);
        if (!cholesky.setA(shiftedStiffness(net))) {
            throw new IllegalStateException("the shifted Laplacian is not definite");
        }
        var solution = new DMatrixRMaj(size, 1);
        List<Lanczos.Pair> pairs = Lanczos.greatest(SIZE, size, vector -> {
            Arrays.setAll(vector, node -> roots[node] * vector[node]);
            cholesky.solve(DMatrixRMaj.wrap(size, 1, vector), solution);
            Arrays.setAll(vector, node -> roots[node] * solution.get(node));
            return vector;
        });
        return new Spectrum(
                Vectors.of(SIZE, k -> Math.max(0, 1 / pairs.get(k).value() - SHIFT)),
                Vectors.of(size, net::area),
                pairs.stream()
                        .map(pair -> Vectors.of(size, node -> pair.vector()[node] / roots[node]))
                        .toArray(float[][]::new));
    }

    static Spectrum read(ByteBuffer in) {
        return new Spectrum(Rows.read(in)[0], Rows.read(in)[0], Rows.read(in));
    }

    byte[] toBytes() {
        var out = new ByteArrayOutputStream();
        Stream.of(Rows.toBytes(values), Rows.toBytes(areas), Rows.toBytes(functions))
                .forEach(out::writeBytes);
        return out.toByteArray();
    }

    /**
     * The heat kernel signature of each node (Sun, Ovsjanikov and Guibas, 2009): the heat that is left there after each of
     * a few times. It is the logarithm of a ratio to the plane's, so it is above 0 on a tip and below 0 on a saddle.
     */
    float[][] signatures() {
        float[][] signatures = new float[areas.length][TIMES];
        for (int step = 0; step < TIMES; step++) {
            double time = FIRST_TIME * StrictMath.pow(TIME_STEP, step);
            float[] fading = Vectors.of(SIZE, k -> StrictMath.exp(-values[k] * time));
            for (int node = 0; node < areas.length; node++) {
                double heat = 0;
                for (int k = 0; k < SIZE; k++) {
                    heat += fading[k] * functions[k][node] * functions[k][node];
                }
                signatures[node][step] = (float) StrictMath.log(4 * Math.PI * time * heat);
            }
        }
        return signatures;
    }

    /** The heat kernel at that time, times the areas of both nodes, is the sum over these of f(x) f(y). */
    float[][] kernelFactors(double time) {
        return IntStream.range(0, SIZE)
                .mapToObj(k -> {
                    double fading = StrictMath.exp(-values[k] * time / 2);
                    return Vectors.of(areas.length, node -> fading * functions[k][node] * areas[node]);
                })
                .toArray(float[][]::new);
    }

    /** On any surface the Dirichlet energies of x, y and z add up to twice the area, which sets the scale of K. */
    private static DMatrixSparseCSC shiftedStiffness(Net net) {
        Graph<Integer, DefaultWeightedEdge> links = net.links();
        double energy = links.edgeSet().stream()
                .mapToDouble(link -> net.conductance(link) * links.getEdgeWeight(link) * links.getEdgeWeight(link))
                .sum();
        var matrix = new DMatrixSparseTriplet(
                net.size(), net.size(), net.size() + 2 * links.edgeSet().size());
        for (int node = 0; node < net.size(); node++) {
            double diagonal = SHIFT * net.area(node);
            for (DefaultWeightedEdge link : links.edgesOf(node)) {
                double stiffness = 2 * net.conductance(link) / energy;
                matrix.addItem(node, Graphs.getOppositeVertex(links, link, node), -stiffness);
                diagonal += stiffness;
            }
            matrix.addItem(node, node, diagonal);
        }
        return DConvertMatrixStruct.convert(matrix, (DMatrixSparseCSC) null);
    }
}
