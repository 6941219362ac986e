package vantage.engine.retrieve.sherd;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.DepthViews;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Mould;
import vantage.engine.work.Workers;

/**
 * Recognition of a sherd by point signatures (Chua and Jarvis, 1997), at a scale that is not known: each match between
 * signatures proposes a pose and a scale, and the proposals are verified on the surface.
 *
 * <p>It starts from the description that {@link DepthViews} stores, and learns nothing. An entry is an {@link Atlas}
 * followed by that description.
 */
public final class SherdSignatures implements Method.Learning {
    private static final Method SHAPES = new DepthViews();

    @Override
    public String name() {
        return "sherd-signatures";
    }

    @Override
    public String features() {
        return SHAPES.features();
    }

    @Override
    public int version() {
        return SHAPES.version();
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.SHERD);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return SHAPES.describe(model, workers);
    }

    @Override
    public int teachers() {
        return 0;
    }

    @Override
    public byte[] learn(List<ByteBuffer> descriptions, Workers workers) {
        return new byte[0];
    }

    @Override
    public Function<ByteBuffer, byte[]> encoder(ByteBuffer lesson) {
        return description -> {
            byte[] atlas = Atlas.describe(new Mould(description).surface());
            return ByteBuffer.allocate(atlas.length + description.remaining())
                    .put(atlas)
                    .put(description)
                    .array();
        };
    }

    @Override
    public Index open(Entries entries) {
        List<Vessel> vessels = entries.byName().entrySet().stream()
                .map(entry -> new Vessel(entry.getKey(), new Atlas(entry.getValue())))
                .toList();
        return (query, top, workers) ->
                query.isBlank() ? List.of() : new Sherd(query.scan().points()).search(vessels, top, workers);
    }
}
