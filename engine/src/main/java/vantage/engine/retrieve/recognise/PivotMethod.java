package vantage.engine.retrieve.recognise;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.sets.Comparison;
import vantage.engine.retrieve.sets.PivotTable;

/** Compares sets by a metric, and so finds the nearest through a {@link PivotTable}. */
final class PivotMethod extends SetMethod {
    private static final int PIVOTS = 16;

    private final Comparison metric;

    PivotMethod(String name, Set<Kind> kinds, Recipe recipe, Comparison metric) {
        super(name, kinds, recipe, metric);
        this.metric = metric;
    }

    /** The table for a kind of query is made when the first one comes. */
    @Override
    public Index open(Entries entries) {
        List<String> names = entries.names();
        List<List<float[][]>> models = entries.unpacked(SetMethod::summaries);
        Map<Kind, PivotTable<float[][]>> tables = new ConcurrentHashMap<>();
        return (query, top, workers) -> {
            if (query.isBlank()) {
                return List.of();
            }
            PivotTable<float[][]> table = tables.computeIfAbsent(query.kind(), kind -> table(kind, models));
            return table.nearest(metric.summary(recipe.features(Pieces.of(query))), top).stream()
                    .map(found -> Match.at(names.get(found.group()), found.distance()))
                    .toList();
        };
    }

    private PivotTable<float[][]> table(Kind kind, List<List<float[][]>> models) {
        return new PivotTable<>(
                models.stream().map(model -> rivals(kind, model)).toList(), metric::between, PIVOTS);
    }
}
