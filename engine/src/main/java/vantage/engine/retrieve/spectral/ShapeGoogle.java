package vantage.engine.retrieve.spectral;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.SpatialBag;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vocabulary;
import vantage.engine.work.Workers;

/**
 * A spatially sensitive bag of geometric words: how often two kinds of heat kernel signature lie near each other, as heat
 * measures nearness. Method: Bronstein, Bronstein, Guibas and Ovsjanikov, 2011.
 */
public final class ShapeGoogle implements Method.Learning {
    private static final int WORDS = 48;
    private static final int EXAMPLES_PER_MODEL = 60;

    /** In this time heat spreads over about a quarter of a surface. */
    private static final double TIME = 0.02;

    @Override
    public String name() {
        return "shape-google";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Spectrum.of(Sitter.of(model, workers)).toBytes();
    }

    @Override
    public byte[] learn(List<ByteBuffer> descriptions, Workers workers) {
        float[][] examples = descriptions.stream()
                .map(description -> Spectrum.read(description).signatures())
                .flatMap(rows -> IntStream.of(PointCloud.spread(rows.length, EXAMPLES_PER_MODEL))
                        .mapToObj(row -> rows[row]))
                .toArray(float[][]::new);
        return Vocabulary.learn(examples, WORDS).toBytes();
    }

    @Override
    public Function<ByteBuffer, byte[]> encoder(ByteBuffer lesson) {
        Vocabulary words = Vocabulary.read(lesson);
        return description -> Rows.toBytes(bag(words, Spectrum.read(description)));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            float[] sought = bag(Vocabulary.read(entries.lesson()), Spectrum.of(query.sitter()));
            return model -> VectorDistance.L1.between(sought, model[0]);
        });
    }

    private static float[] bag(Vocabulary words, Spectrum spectrum) {
        return SpatialBag.ofFactors(words, spectrum.signatures(), spectrum.kernelFactors(TIME));
    }
}
