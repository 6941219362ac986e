package vantage.engine.retrieve;

import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** A library model, moved, scaled and mildly stretched to lie on a query. */
public final class Overlay {
    private static final double SUPPLE = 0.003;

    /** What a unit of {@link Placing#distortion} adds to the misfit, so that an unstretched fit wins a tie. */
    private static final double STRETCH_COST = 0.1;

    private static final double FIRM = 0.02;
    private static final int ROUGH_ROUNDS = 6;
    private static final int SPINS = 12;

    final Shape shape;
    final Placing placing;
    final double misfit;

    Overlay(Shape shape, Placing placing, double misfit) {
        this.shape = shape;
        this.placing = placing;
        this.misfit = misfit;
    }

    private Overlay(Shape shape, Placing placing, Glimpses query) {
        this(shape, placing, Math.min(1, query.misfit(shape.mesh(), placing) + STRETCH_COST * placing.distortion()));
    }

    /** A quick fit from a rough placing. */
    static Overlay rough(Shape shape, Placing start, Glimpses query) {
        return new Overlay(shape, StretchIcp.fit(shape.skin(), query.few, start, FIRM, ROUGH_ROUNDS), query);
    }

    /** From 0 to 1: how nearly the model would have given the query's scans, in depth, slant and outline. */
    public double score() {
        return 1 - misfit;
    }

    /** A light copy of the model, in the query's frame. It is wound as the model was, which may be badly. */
    public Mesh mesh() {
        return shape.mesh().withVertices(placing.apply(shape.mesh().vertices()));
    }

    /** The greatest scale over the least: 1 for a model that keeps its proportions. */
    public double stretch() {
        return StrictMath.exp(placing.distortion());
    }

    /** The rows of the 4×4 matrix that takes the model, as it was given, onto the query. */
    public double[][] queryFromModel() {
        Placing frame = shape.modelFromShape();
        Pose scaledFromModel = frame.queryFromScaled().inverse();
        Placing linear = new Placing(placing.queryFromScaled(), placing.scale().times(1 / frame.size()));
        Vec3 origin = linear.apply(Vec3.ZERO);
        Vec3 x = linear.apply(scaledFromModel.rotate(Vec3.X)).minus(origin);
        Vec3 y = linear.apply(scaledFromModel.rotate(Vec3.Y)).minus(origin);
        Vec3 z = linear.apply(scaledFromModel.rotate(Vec3.Z)).minus(origin);
        Vec3 shift = linear.apply(scaledFromModel.shift());
        return new double[][] {
            {x.x(), y.x(), z.x(), shift.x()},
            {x.y(), y.y(), z.y(), shift.y()},
            {x.z(), y.z(), z.z(), shift.z()},
            {0, 0, 0, 1}
        };
    }

    /**
     * The same model fitted afresh, from where it lies, to a query in the same frame: the way to follow a match as more
     * scans arrive, for a small part of the cost of a search. It is also spun about its axis, in case a handle shows.
     */
    public Overlay refit(Query query) {
        return refit(query.glimpses());
    }

    Overlay refit(Glimpses query) {
        Overlay turned = IntStream.range(0, SPINS)
                .mapToObj(spin -> new Overlay(shape, placing.spun(2 * Math.PI * spin / SPINS), query))
                .reduce(Overlay::better)
                .orElseThrow();
        Placing supple = StretchIcp.fit(shape.skin(), query.many, turned.placing, SUPPLE, 8);
        Placing rigid = StretchIcp.fit(shape.skin(), query.many, supple.unstretched(), StretchIcp.RIGID, 5);
        return new Overlay(shape, rigid, query)
                .better(new Overlay(shape, supple, query))
                .better(turned);
    }

    private Overlay better(Overlay other) {
        return other.misfit < misfit ? other : this;
    }
}
