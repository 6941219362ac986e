package vantage.engine.retrieve.spectral;

import java.util.Set;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.Features;
import vantage.engine.retrieve.sets.QuadraticForm;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.work.Workers;

/**
 * The heat kernel signatures of a surface, clustered on their own and compared by the signature quadratic form distance.
 * Method: Sun, Ovsjanikov and Guibas, 2009, compared as in the tutorial of Sipiran and Bustos.
 */
public final class HeatKernel implements Method {
    private static final QuadraticForm FORM = new QuadraticForm(12, 4);

    @Override
    public String name() {
        return "heat-kernel";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Rows.toBytes(summary(Sitter.of(model, workers)));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            float[][] sought = summary(query.sitter());
            return model -> FORM.between(sought, model);
        });
    }

    private static float[][] summary(Sitter sitter) {
        return FORM.summary(new Features(Spectrum.of(sitter).signatures(), (x, y) -> 1));
    }
}
