package vantage.engine.retrieve.views;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.work.Workers;

/**
 * Range images as points in the space of their principal components, which are learnt from the collection. Method:
 * Campbell and Flynn, 1999. The paper stores each view at every roll of the scanner; here the query is rolled instead.
 */
public final class Eigenshapes extends RangeMethod implements Method.Learning {
    private static final int ACROSS = 16;
    private static final int PIXELS = ACROSS * ACROSS;
    private static final int COMPONENTS = 32;
    private static final int ROLLS = 12;

    /** Each pixel is the mean of this many samples each way. */
    private static final int SAMPLES = 3;

    /** In root mean square radii of what is seen: half the width of an image. */
    private static final double REACH = 2;

    /** In the same radii: how far the ground lies behind the mean depth. */
    private static final double GROUND = 0.8;

    @Override
    public String name() {
        return "eigenshapes";
    }

    @Override
    float[] vector(DepthImage picture) {
        return image(picture, 0);
    }

    /** The eigenshapes, the weightiest first. The mean image is not kept, since it is in no distance. */
    @Override
    public byte[] learn(List<ByteBuffer> descriptions, Workers workers) {
        List<float[]> images = descriptions.stream()
                .flatMap(description -> Stream.of(Rows.read(description)))
                .toList();
        float[] mean = new float[PIXELS];
        images.forEach(image -> Rows.add(mean, image, 1f / images.size()));
        var centred = new DMatrixRMaj(images.size(), PIXELS);
        Arrays.setAll(centred.data, at -> images.get(at / PIXELS)[at % PIXELS] - mean[at % PIXELS]);
        var eigen = DecompositionFactory_DDRM.eig(PIXELS, true, true);
        eigen.decompose(CommonOps_DDRM.multTransA(centred, centred, null));
        return Rows.toBytes(IntStream.range(0, PIXELS)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -eigen.getEigenvalue(k).real))
                .limit(COMPONENTS)
                .map(k -> Vectors.of(PIXELS, eigen.getEigenVector(k)::get))
                .toArray(float[][]::new));
    }

    @Override
    public Function<ByteBuffer, byte[]> encoder(ByteBuffer lesson) {
        float[][] eigenshapes = Rows.read(lesson);
        return description -> Rows.toBytes(projected(Stream.of(Rows.read(description)), eigenshapes));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            Stream<float[]> rolled = telling(query.pictures())
                    .flatMap(picture ->
                            IntStream.range(0, ROLLS).mapToObj(roll -> image(picture, 2 * Math.PI * roll / ROLLS)));
            float[][] sought = projected(rolled, Rows.read(entries.lesson()));
            return model -> Vectors.nearest(sought, model, VectorDistance.L2);
        });
    }

    private static float[][] projected(Stream<float[]> images, float[][] eigenshapes) {
        return images.map(image -> {
                    float[] point = new float[eigenshapes.length];
                    for (int k = 0; k < point.length; k++) {
                        for (int pixel = 0; pixel < PIXELS; pixel++) {
                            point[k] += eigenshapes[k][pixel] * image[pixel];
                        }
                    }
                    return point;
                })
                .toArray(float[][]::new);
    }

    /** Heights above the ground, centred, scaled, and turned by that angle from the long axis. */
    private static float[] image(DepthImage picture, double roll) {
        Spread spread = spread(picture);
        IntPredicate seen = wellSeen(picture);
        int across = picture.lens.across();
        double depth = IntStream.range(0, picture.size())
                .filter(seen)
                .mapToDouble(picture::depth)
                .average()
                .orElseThrow();
        double radius = spread.radius() * picture.lens.pitch() * depth;
        int fine = ACROSS * SAMPLES;
        double cos = 2 * REACH * spread.radius() / fine * StrictMath.cos(spread.angle() + roll);
        double sin = 2 * REACH * spread.radius() / fine * StrictMath.sin(spread.angle() + roll);
        float[] image = new float[PIXELS];
        for (int v = 0; v < fine; v++) {
            for (int u = 0; u < fine; u++) {
                double along = u - (fine - 1) / 2.0;
                double aside = v - (fine - 1) / 2.0;
                int column = (int) Math.round(spread.x() + along * cos - aside * sin);
                int row = (int) Math.round(spread.y() + along * sin + aside * cos);
                if (Math.min(column, row) >= 0 && Math.max(column, row) < across && seen.test(row * across + column)) {
                    double height = GROUND + (depth - picture.depth(row * across + column)) / radius;
                    image[v / SAMPLES * ACROSS + u / SAMPLES] += (float) (height / fine / SAMPLES);
                }
            }
        }
        return image;
    }
}
