package vantage.engine.retrieve.views;

import java.util.List;
import java.util.stream.Stream;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.work.Workers;

/** The low frequencies of six depth pictures, one on each face of a cube round the model. Method: Vranić, 2004. */
public final class DepthBuffers extends PosedMethod {
    private static final int ACROSS = 64;
    private static final int HIGHEST_FREQUENCY = 8;

    private static final List<Vec3> FACES = Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
            .flatMap(axis -> Stream.of(axis, axis.times(-1)))
            .toList();

    /** The 438 numbers of the descriptor, from pictures of that width. */
    public static float[] of(Posed model, int across) {
        return Vectors.joined(FACES.stream()
                .map(face -> Fourier.lowMagnitudes(Projections.flat(model, face, across), HIGHEST_FREQUENCY))
                .toList());
    }

    @Override
    public String name() {
        return "depth-buffer";
    }

    @Override
    protected float[][] vectors(Posed model, Workers workers) {
        return new float[][] {of(model, ACROSS)};
    }

    @Override
    protected double distance(float[][] query, float[][] model) {
        return VectorDistance.L1.between(query[0], model[0]);
    }
}
