package vantage.engine.retrieve.keypoint;

import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/** Turns a detector's response into keypoints: the strongest point wins and silences those about it, and so on. */
final class Peaks {
    /** Of so many points, one is kept at most. */
    private static final int ONE_IN = 14;

    private Peaks() {}

    /** Takes the response of a point to the ring about it. */
    static int[] of(Piece piece, ToDoubleFunction<Support> response) {
        Support ring = piece.ring();
        return of(
                piece,
                IntStream.range(0, piece.count())
                        .mapToDouble(point -> response.applyAsDouble(ring.about(point)))
                        .toArray());
    }

    static int[] of(Piece piece, double[] responses) {
        int[] strongestFirst = IntStream.range(0, piece.count())
                .boxed()
                .sorted(Comparator.comparingDouble(point -> -responses[point]))
                .mapToInt(point -> point)
                .toArray();
        Support ring = piece.ring();
        boolean[] silenced = new boolean[piece.count()];
        var peaks = IntStream.builder();
        for (int point : strongestFirst) {
            if (!silenced[point]) {
                peaks.add(point);
                for (int other : ring.about(point).points()) {
                    silenced[other] = true;
                }
            }
        }
        return peaks.build().limit(1 + piece.count() / ONE_IN).toArray();
    }
}
