package vantage.engine.retrieve.form;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Measures forms by the company that they keep. Two that have the same neighbours are probably of one type, even where a
 * third is a little nearer to either. It needs no labels, and looks only at the forms that it is given, so nothing has to
 * be learnt again when a library grows. After local scaling (Zelnik-Manor and Perona, 2004) and reciprocal neighbours
 * (Zhong and others, 2017).
 */
public final class Kinship {
    /** A form's surroundings are as wide as the mean distance to so many neighbours. */
    private static final int SURROUNDING = 15;

    /** How far a distance is forgiven where forms are few and far between: 0 is not at all, and 0.5 is wholly. */
    private static final double FORGIVENESS = 0.3;

    /** A neighbour's say falls by e with each so many places, in its own ranking and the other's together. */
    private static final double PLACES = 16;

    /** What it adds to a distance to have no neighbour in common. */
    public static final double STRANGENESS = 10;

    private static final double USUAL_SURROUNDINGS = 8;

    private Kinship() {}

    /** The distance of each from the first, on the scale of {@link Form#distanceTo}. The cost grows as their square. */
    public static double[] fromFirst(List<Form> forms) {
        double[][] distances = scaled(between(forms));
        int[][] places = Arrays.stream(distances).map(Kinship::places).toArray(int[][]::new);
        double[] says = Series.of(2 * forms.size(), place -> StrictMath.exp(-place / PLACES));
        double[] first = company(0, places, says);
        return Series.of(forms.size(), form -> {
            double[] other = company(form, places, says);
            double shared = Arrays.stream(Series.of(first.length, k -> first[k] * other[k]))
                    .sum();
            return distances[0][form] + STRANGENESS * Math.max(0, 1 - shared);
        });
    }

    private static double[][] between(List<Form> forms) {
        double[][] distances = new double[forms.size()][forms.size()];
        for (int a = 0; a < forms.size(); a++) {
            for (int b = 0; b < a; b++) {
                distances[a][b] = forms.get(a).distanceTo(forms.get(b));
                distances[b][a] = distances[a][b];
            }
        }
        return distances;
    }

    private static double[][] scaled(double[][] distances) {
        // A few forms say little of how wide the gaps in a collection are, so the usual width stands in for the rest.
        double[] factors = Series.of(distances.length, form -> {
            double[] nearest = Series.sorted(distances[form], 0, distances.length);
            double width = IntStream.rangeClosed(1, SURROUNDING)
                    .mapToDouble(k -> k < nearest.length ? nearest[k] : USUAL_SURROUNDINGS)
                    .average()
                    .orElseThrow();
            return StrictMath.pow(USUAL_SURROUNDINGS / Math.max(1, width), FORGIVENESS);
        });
        return IntStream.range(0, distances.length)
                .mapToObj(a -> Series.of(distances.length, b -> distances[a][b] * factors[a] * factors[b]))
                .toArray(double[][]::new);
    }

    /** The place of each in order of distance, from 0. */
    private static int[] places(double[] distances) {
        List<Integer> order = IntStream.range(0, distances.length)
                .boxed()
                .sorted(Comparator.comparingDouble(form -> distances[form]))
                .toList();
        int[] places = new int[distances.length];
        IntStream.range(0, places.length).forEach(place -> places[order.get(place)] = place);
        return places;
    }

    /** The say of each other form as a neighbour of this one, as a unit vector. */
    private static double[] company(int form, int[][] places, double[] says) {
        double[] company = Series.of(places.length, other -> says[places[form][other] + places[other][form]]);
        double length = Math.sqrt(Arrays.stream(company).map(say -> say * say).sum());
        return Series.map(company, say -> say / length);
    }
}
