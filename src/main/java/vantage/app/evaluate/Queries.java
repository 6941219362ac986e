package vantage.app.evaluate;

import java.util.List;
import vantage.engine.cloud.PointCloud;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Query;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Specimen;

/** Makes a query of any kind from a model. Only a coloured scan keeps the colours. */
public final class Queries {
    private Queries() {}

    /** The readings of one query. */
    public static List<Query> of(Kind kind, Mesh model, long seed, Workers workers) {
        var specimen = new Specimen(
                kind == Kind.COLOURED_SCAN
                        ? model
                        : model.withVertices(model.vertices().withColours(null)),
                seed);
        return switch (kind) {
            case SCAN, COLOURED_SCAN -> readings(specimen.scan(workers), kind, workers);
            case SHERD -> readings(specimen.sherd(workers), kind, workers);
            case MODEL -> List.of(Query.ofModel(specimen.whole(), workers));
            case DRAWING ->
                List.of(Query.of(Draughtsman.of(specimen.whole(), seed, workers).silhouette()));
            case WIREFRAME ->
                List.of(Query.of(Draughtsman.of(specimen.whole(), seed, workers).wireframe()));
        };
    }

    private static List<Query> readings(PointCloud points, Kind kind, Workers workers) {
        return points.size() == 0
                ? List.of()
                : Query.readingsOf(points, workers).stream()
                        .map(reading -> reading.as(kind))
                        .toList();
    }
}
