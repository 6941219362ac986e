package vantage.engine.retrieve;

import java.util.List;
import java.util.Set;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/**
 * Searches by views. Signatures of depth pictures from all round each model give a shortlist with rough placings; ICP
 * fits those; and each fit is judged by drawing it as the query's scanner would have seen it.
 */
public final class DepthViews implements Method {
    private final ViewSearch.Effort effort;

    public DepthViews() {
        this(ViewSearch.Effort.THOROUGH);
    }

    private DepthViews(ViewSearch.Effort effort) {
        this.effort = effort;
    }

    /** Fits a third as many models, for a caller whom a person waits for and who will search again with more scans. */
    public static DepthViews hasty() {
        return new DepthViews(ViewSearch.Effort.HASTY);
    }

    @Override
    public String name() {
        return "depth-views";
    }

    @Override
    public int version() {
        return Shape.VERSION;
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.SCAN, Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Shape.describe(model, workers);
    }

    @Override
    public Index open(Entries entries) {
        List<Exemplar> models = Exemplar.of(entries);
        return (query, top, workers) -> query.isBlank()
                ? List.of()
                : new ViewSearch(query.glimpses(), effort, workers)
                        .among(models, top).stream()
                                .limit(top)
                                .map(ViewSearch.Fitted::match)
                                .toList();
    }
}
