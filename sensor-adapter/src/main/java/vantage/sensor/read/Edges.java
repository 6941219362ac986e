package vantage.sensor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Wireframe;

/** The lines that a file draws between its points. */
final class Edges {
    private static final int MOST = 200_000;

    private final IntStream.Builder ends = IntStream.builder();
    private long count;

    /** Takes the numbers of two points, counted from 0, which the reader sees exist. */
    void add(int from, int to) {
        if (++count <= MOST) {
            ends.add(from).add(to);
        }
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Lines that run on from one another make one curve. Those of no length, or with no position, are left out. */
    Wireframe between(Triple points, Input input) {
        if (count > MOST) {
            throw input.faultOfFile("the wireframe has over 200,000 lines", "Draw the object with a few curves.");
        }
        int[] pairs = ends.build().toArray();
        List<List<Vec3>> curves = new ArrayList<>();
        int last = -1;
        for (int at = 0; at < pairs.length; at += 2) {
            double length = points.get(pairs[at]).distanceTo(points.get(pairs[at + 1]));
            if (length > 0 && Double.isFinite(length)) {
                if (pairs[at] != last) {
                    curves.add(new ArrayList<>(List.of(points.get(pairs[at]))));
                }
                last = pairs[at + 1];
                curves.get(curves.size() - 1).add(points.get(last));
            }
        }
        if (curves.isEmpty()) {
            throw input.faultOfFile("none of the wireframe's lines has any length", "Export the curves again.");
        }
        return new Wireframe(curves);
    }
}
