package vantage.engine.retrieve.views;

import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.work.Workers;

/** A method that gives a whole model a few vectors once it is in its normal pose, and tries a query either way up. */
public abstract class PosedMethod implements Method {
    /** Vectors of one length. */
    protected abstract float[][] vectors(Posed model, Workers workers);

    protected abstract double distance(float[][] query, float[][] model);

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Rows.toBytes(vectors(Posed.of(Sitter.of(model, workers)), workers));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, this::distanceFrom);
    }

    protected ToDoubleFunction<float[][]> distanceFrom(Query query, Workers workers) {
        List<Posed> ways = Posed.of(query.sitter()).eitherWayUp();
        List<float[][]> sought = workers.map(2, way -> vectors(ways.get(way), workers));
        return model -> Math.min(distance(sought.get(0), model), distance(sought.get(1), model));
    }
}
