package vantage.engine.retrieve.views;

import boofcv.struct.image.GrayF32;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.work.Workers;

/**
 * The compact multi-view descriptor: {@link PolarMoments} of pictures from 18 sides. Two models are compared picture by
 * picture, and a drawing with the silhouette that is most like it. Method: Daras and Axenopoulos, 2010.
 */
public final class CompactViews extends PosedMethod {
    private static final int ACROSS = 96;

    /** A corner or the middle of an edge of an octahedron, from each pair of opposites. */
    private static final List<Vec3> SIDES = Stream.of(
                    Vec3.X,
                    Vec3.Y,
                    Vec3.Z,
                    new Vec3(1, 1, 0),
                    new Vec3(1, -1, 0),
                    new Vec3(1, 0, 1),
                    new Vec3(1, 0, -1),
                    new Vec3(0, 1, 1),
                    new Vec3(0, 1, -1))
            .map(Vec3::unit)
            .toList();

    @Override
    public String name() {
        return "compact-views";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL, Kind.DRAWING);
    }

    /** The 9 silhouettes, which opposite sides share, and then the 18 depth pictures. */
    @Override
    protected float[][] vectors(Posed model, Workers workers) {
        List<GrayF32> depths = Stream.concat(SIDES.stream(), SIDES.stream().map(side -> side.times(-1)))
                .map(side -> Projections.flat(model, side, ACROSS))
                .toList();
        Stream<GrayF32> silhouettes =
                depths.stream().limit(SIDES.size()).map(Shadow::of).map(Shadow::filled);
        return Stream.concat(silhouettes, depths.stream()).map(PolarMoments::of).toArray(float[][]::new);
    }

    @Override
    protected double distance(float[][] query, float[][] model) {
        return IntStream.range(0, query.length)
                .mapToDouble(view -> VectorDistance.L1.between(query[view], model[view]))
                .average()
                .orElseThrow();
    }

    @Override
    protected ToDoubleFunction<float[][]> distanceFrom(Query query, Workers workers) {
        if (query.kind() != Kind.DRAWING) {
            return super.distanceFrom(query, workers);
        }
        float[][] drawn = {PolarMoments.of(Shadow.filled(query.silhouette()))};
        return model -> Vectors.nearest(drawn, Arrays.copyOf(model, SIDES.size()), VectorDistance.L1);
    }
}
