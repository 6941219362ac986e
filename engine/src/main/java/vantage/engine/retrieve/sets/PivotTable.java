package vantage.engine.retrieve.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/**
 * An exact index for any metric (Micó, Oncina and Vidal, 1994). Each item's distances from a few pivots are kept. By the
 * triangle inequality they bound its distance from a query from below, so most items need never be measured.
 *
 * <p>Items come in groups, such as the views of one model, and a group is as near as its nearest item.
 */
public final class PivotTable<T> {
    /** A group by its place in the list, and how far it is. */
    public record Found(int group, double distance) {}

    private static final Comparator<Found> NEAREST_FIRST =
            Comparator.comparingDouble(Found::distance).thenComparingInt(Found::group);

    /** Covers the rounding of distances up to about 1 that are roots of differences of floats. */
    private static final double SLACK = 1e-3;

    private final ToDoubleBiFunction<T, T> metric;
    private final List<T> items;
    private final int[] groupOf;
    private final int groups;
    private final List<T> pivots = new ArrayList<>();
    private final List<double[]> fromPivots = new ArrayList<>();

    /** Each pivot is the item that is furthest from those before it. */
    public PivotTable(List<List<T>> grouped, ToDoubleBiFunction<T, T> metric, int pivotCount) {
        this.metric = metric;
        groups = grouped.size();
        items = grouped.stream().flatMap(List::stream).toList();
        groupOf = IntStream.range(0, groups)
                .flatMap(group -> grouped.get(group).stream().mapToInt(item -> group))
                .toArray();
        double[] clearances = new double[items.size()];
        Arrays.fill(clearances, Double.POSITIVE_INFINITY);
        while (pivots.size() < Math.min(pivotCount, items.size())) {
            T pivot = items.get(IntStream.range(0, items.size())
                    .reduce((a, b) -> clearances[b] > clearances[a] ? b : a)
                    .orElseThrow());
            double[] distances = items.stream()
                    .mapToDouble(item -> metric.applyAsDouble(pivot, item))
                    .toArray();
            Arrays.setAll(clearances, item -> Math.min(clearances[item], distances[item]));
            pivots.add(pivot);
            fromPivots.add(distances);
        }
    }

    /** The {@code top} nearest groups, just as measuring every item would give them: nearest first, and ties in order. */
    public List<Found> nearest(T query, int top) {
        double[] bounds = lowerBounds(query);
        double[] distances = new double[groups];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        var best = new TreeSet<>(NEAREST_FIRST);
        for (int item : IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparingDouble(item -> bounds[item]))
                .toList()) {
            if (best.size() == top && (top == 0 || bounds[item] > best.last().distance())) {
                break;
            }
            int group = groupOf[item];
            if (bounds[item] < distances[group]) {
                best.remove(new Found(group, distances[group]));
                distances[group] = Math.min(distances[group], metric.applyAsDouble(query, items.get(item)));
                best.add(new Found(group, distances[group]));
                if (best.size() > top) {
                    best.pollLast();
                }
            }
        }
        return List.copyOf(best);
    }

    private double[] lowerBounds(T query) {
        double[] bounds = new double[items.size()];
        for (int pivot = 0; pivot < pivots.size(); pivot++) {
            double distance = metric.applyAsDouble(pivots.get(pivot), query);
            double[] others = fromPivots.get(pivot);
            Arrays.setAll(bounds, item -> Math.max(bounds[item], Math.abs(others[item] - distance) - SLACK));
        }
        return bounds;
    }
}
