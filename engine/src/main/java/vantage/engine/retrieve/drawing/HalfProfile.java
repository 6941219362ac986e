package vantage.engine.retrieve.drawing;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Completes a drawing of one half of a vessel: the section of its wall, and a centre line, which may be dashed. An outline of
 * a mug also has one straight side, but across from it is a line and not a wall.
 */
final class HalfProfile {
    /** The share of the rows that a centre line has ink in, at the least. */
    private static final double DASHED = 0.5;

    /** The share of the rows in which a section is thicker than a line, or has two. */
    private static final double WALLED = 0.8;

    private static final double THICK = 2.5;

    private HalfProfile() {}

    /** The ink with its mirror image if it is a half, and otherwise as it is. Ink lies within the margin. */
    static Mask completed(Mask ink, int margin) {
        Mask flipped = ink.where((x, y) -> ink.has(ink.width() - 1 - x, y));
        return Stream.of(ink, flipped)
                .flatMap(side -> axisAtLeft(side, margin).stream()
                        .mapToObj(axis -> Mask.of(
                                2 * (side.width() - axis),
                                side.height(),
                                (x, y) -> side.has(axis + Math.abs(x - (side.width() - axis)), y))))
                .findFirst()
                .orElse(ink);
    }

    private static OptionalInt axisAtLeft(Mask ink, int margin) {
        int[] rows = IntStream.range(0, ink.height())
                .filter(y -> ink.runs(y).length > 0)
                .toArray();
        IntPredicate upright =
                x -> IntStream.of(rows).filter(y -> ink.has(x, y)).count() >= DASHED * rows.length;
        int[] line = IntStream.range(0, 2 * margin + ink.width() / 20)
                .filter(upright)
                .toArray();
        if (line.length == 0
                || IntStream.range(ink.width() * 2 / 5, ink.width() * 3 / 5).anyMatch(upright)) {
            return OptionalInt.empty();
        }
        List<int[]> beyond = IntStream.of(rows)
                .mapToObj(y -> IntStream.of(ink.runs(y))
                        .filter(x -> x > line[line.length - 1] + margin)
                        .toArray())
                .filter(ends -> ends.length >= 2)
                .toList();
        long walled = beyond.stream()
                .filter(ends -> ends[ends.length - 1] - ends[0] > THICK * line.length)
                .count();
        return walled > WALLED * beyond.size() ? OptionalInt.of(line[line.length / 2]) : OptionalInt.empty();
    }
}
