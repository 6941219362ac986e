package vantage.app.evaluate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How well rankings find a query's class, as the Princeton Shape Benchmark measures it. Each is from 0 to 1.
 *
 * @param nearestNeighbour whether the first match is of the class
 * @param firstTier the share of the class that is among as many matches as it has members
 * @param secondTier the same among twice as many
 * @param dcg discounted cumulative gain, over that of the best ranking
 * @param precisions at each tenth of recall from 0.1 to 1: the best that is reached at that recall or beyond
 */
public record Scores(
        double nearestNeighbour,
        double firstTier,
        double secondTier,
        double meanAveragePrecision,
        double dcg,
        List<Double> precisions) {
    static final int RECALLS = 10;

    /** Takes the places, from 1 and rising, at which members were found, in a class of one member or more. */
    static Scores of(int[] places, int members) {
        double gain = IntStream.of(places).mapToDouble(Scores::gain).sum();
        return new Scores(
                within(1, places),
                within(members, places) / members,
                within(2 * members, places) / members,
                IntStream.range(0, places.length)
                                .mapToDouble(k -> (k + 1.0) / places[k])
                                .sum()
                        / members,
                gain
                        / IntStream.rangeClosed(1, members)
                                .mapToDouble(Scores::gain)
                                .sum(),
                IntStream.rangeClosed(1, RECALLS)
                        .mapToObj(tenths -> IntStream.range(0, places.length)
                                .filter(k -> RECALLS * (k + 1) >= tenths * members)
                                .mapToDouble(k -> (k + 1.0) / places[k])
                                .max()
                                .orElse(0))
                        .toList());
    }

    static Scores mean(List<Scores> all) {
        return new Scores(
                mean(all, Scores::nearestNeighbour),
                mean(all, Scores::firstTier),
                mean(all, Scores::secondTier),
                mean(all, Scores::meanAveragePrecision),
                mean(all, Scores::dcg),
                IntStream.range(0, RECALLS)
                        .mapToObj(k -> mean(all, scores -> scores.precisions.get(k)))
                        .toList());
    }

    private static double mean(List<Scores> all, ToDoubleFunction<Scores> figure) {
        return all.stream().mapToDouble(figure).average().orElse(0);
    }

    private static double within(int last, int[] places) {
        return (double) IntStream.of(places).filter(place -> place <= last).count();
    }

    private static double gain(int place) {
        return place == 1 ? 1 : StrictMath.log(2) / StrictMath.log(place);
    }
}
