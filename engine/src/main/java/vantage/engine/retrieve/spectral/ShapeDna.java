package vantage.engine.retrieve.spectral;

import java.util.Set;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.work.Workers;

/**
 * The first eigenvalues of the Laplacian, at an area of 1. Method: Reuter, Wolter and Peinecke, 2006. They are compared by
 * their ratios, or the highest, which are the least certain, would have all the say.
 */
public final class ShapeDna implements Method {
    @Override
    public String name() {
        return "shape-dna";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Rows.toBytes(dna(Sitter.of(model, workers)));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            float[] sought = dna(query.sitter());
            return model -> VectorDistance.L2.between(sought, model[0]);
        });
    }

    /** Leaves out the first eigenvalue, which is always 0. */
    private static float[] dna(Sitter sitter) {
        float[] values = Spectrum.of(sitter).values();
        return Vectors.of(values.length - 1, k -> StrictMath.log1p(values[k + 1]));
    }
}
