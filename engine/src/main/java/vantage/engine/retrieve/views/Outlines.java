package vantage.engine.retrieve.views;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.work.Workers;

/**
 * Compares the {@link Outline} of a drawing with those of a model, as seen from round its axis. It is from no paper, and is
 * meant for vessels, which are drawn upright and from the side.
 */
public final class Outlines implements Method {
    private static final int ACROSS = 192;

    /** From the side that shows the handles in full, round to the side that hides them. */
    private static final List<Vec3> SIDES = IntStream.range(0, 6)
            .mapToObj(k -> Pose.rotation(Vec3.Z, k * Math.PI / 6).rotate(Vec3.X))
            .toList();

    @Override
    public String name() {
        return "outlines";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.DRAWING);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        Posed posed = Posed.of(Sitter.of(model, workers));
        float[][] outlines = SIDES.stream()
                .map(side -> Shadow.of(Projections.flat(posed, side, ACROSS)))
                .filter(silhouette -> !silhouette.inside().isEmpty())
                .map(Outline::of)
                .toArray(float[][]::new);
        return Rows.toBytes(outlines);
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            float[] sought = Outline.of(query.silhouette());
            float[] turned = Outline.upsideDown(sought);
            return model -> Arrays.stream(model)
                    .mapToDouble(
                            outline -> Math.min(Outline.distance(sought, outline), Outline.distance(turned, outline)))
                    .reduce(Double.POSITIVE_INFINITY, Math::min);
        });
    }
}
