package vantage.engine.retrieve.views;

import boofcv.alg.feature.dense.DescribeDenseSiftAlg;
import boofcv.alg.filter.derivative.impl.GradientSobel_Outer;
import boofcv.struct.feature.TupleDesc_F64;
import boofcv.struct.image.GrayF32;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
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
import vantage.engine.retrieve.sets.BagOfWords;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.retrieve.sets.Vocabulary;
import vantage.engine.work.Workers;

/**
 * A bag of SIFT descriptors, sampled densely from depth pictures at two scales. Method: Furuya and Ohbuchi, 2009. The
 * pictures are upright, so the descriptors are not turned to their gradients, and a shoulder differs from a foot.
 */
public final class DenseSift implements Method.Learning {
    private static final int VIEWS = 12;
    private static final List<Integer> WIDTHS = List.of(24, 48);
    private static final int LENGTH = 128;
    private static final int CELL = 3;

    /** Half the width of a descriptor's window, in pixels. */
    private static final int MARGIN = 2 * CELL;

    private static final int STEP = 4;
    private static final int WORDS = 512;
    private static final int LESSON_SIZE = 12_000;

    @Override
    public String name() {
        return "dense-sift";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL);
    }

    /** A byte for each value of each descriptor. */
    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return descriptors(Posed.of(Sitter.of(model, workers)), workers);
    }

    @Override
    public byte[] learn(List<ByteBuffer> descriptions, Workers workers) {
        float[][] examples = descriptions.stream()
                .map(DenseSift::unpacked)
                .flatMap(rows -> IntStream.of(PointCloud.spread(rows.length, LESSON_SIZE / descriptions.size()))
                        .mapToObj(row -> rows[row]))
                .toArray(float[][]::new);
        return Vocabulary.learn(examples.length > 0 ? examples : new float[1][LENGTH], WORDS)
                .toBytes();
    }

    @Override
    public Function<ByteBuffer, byte[]> encoder(ByteBuffer lesson) {
        Vocabulary words = Vocabulary.read(lesson);
        return description -> Rows.toBytes(BagOfWords.hard(words, unpacked(description)));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            Vocabulary words = Vocabulary.read(entries.lesson());
            float[][] bags = Posed.of(query.sitter()).eitherWayUp().stream()
                    .map(way -> BagOfWords.hard(words, unpacked(ByteBuffer.wrap(descriptors(way, workers)))))
                    .toArray(float[][]::new);
            return model -> Vectors.nearest(bags, model, VectorDistance.CHI_SQUARED);
        });
    }

    private static byte[] descriptors(Posed model, Workers workers) {
        var all = new ByteArrayOutputStream();
        for (int width : WIDTHS) {
            workers.map(VIEWS, view -> descriptors(Projections.flat(model, Sitter.direction(view, VIEWS), width)))
                    .forEach(all::writeBytes);
        }
        return all.toByteArray();
    }

    /** One at each node of a grid that lies on the model. */
    private static byte[] descriptors(GrayF32 picture) {
        var padded = new GrayF32(picture.width + 2 * MARGIN, picture.height + 2 * MARGIN);
        padded.subimage(MARGIN, MARGIN, MARGIN + picture.width, MARGIN + picture.height)
                .setTo(picture);
        GrayF32 across = padded.createSameShape();
        GrayF32 down = padded.createSameShape();
        GradientSobel_Outer.process(padded, across, down);
        // Lowe's settings: 4 by 4 cells of 8 directions, a Gaussian half as wide as the window, and values cut at 0.2.
        var sift = new DescribeDenseSiftAlg<>(CELL, 4, 8, 0.5, 0.2, STEP, STEP, GrayF32.class);
        sift.setImageGradient(across, down);
        var descriptor = new TupleDesc_F64(LENGTH);
        var all = new ByteArrayOutputStream();
        for (int y = STEP / 2; y < picture.height; y += STEP) {
            for (int x = STEP / 2; x < picture.width; x += STEP) {
                if (picture.get(x, y) > 0) {
                    sift.computeDescriptor(x + MARGIN, y + MARGIN, descriptor);
                    Arrays.stream(descriptor.data).forEach(value -> all.write((int) (255 * value)));
                }
            }
        }
        return all.toByteArray();
    }

    private static float[][] unpacked(ByteBuffer description) {
        float[][] rows = new float[description.remaining() / LENGTH][LENGTH];
        for (float[] row : rows) {
            for (int at = 0; at < LENGTH; at++) {
                row[at] = Byte.toUnsignedInt(description.get()) / 255f;
            }
        }
        return rows;
    }
}
