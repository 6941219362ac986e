package vantage.engine.retrieve.curves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.OwnFrame;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.Sitter;

/** The local coordinate systems of a wire: each of the ways in which it might lie as a {@link Posed} model does. */
final class Frames {
    private static final int DIRECTIONS = 400;
    private static final double FIRST_STEP = 0.08;
    private static final double LAST_STEP = 0.004;

    /** The cosine of 15°. Axes that are closer count as one. */
    private static final double SAME = 0.966;

    private record Line(Vec3 direction, Vec3 through) {
        /** A pot is drawn with curves that go straight round its axis, or not round it at all. This is 1 if all do. */
        double roundness(PointCloud tangents) {
            double sum = 0;
            for (int k = 0; k < tangents.size(); k++) {
                double round = direction
                        .cross(tangents.offset(k).minus(through))
                        .unit()
                        .dot(tangents.normal(k));
                sum += 1 - 2 * Math.abs(round) * Math.sqrt(Math.max(0, 1 - round * round));
            }
            return sum / tangents.size();
        }

        /** Itself first, and then tilted or shifted by a step. */
        Stream<Line> nudged(double step) {
            Vec3 u = direction.perpendicular().times(step);
            Vec3 v = direction.cross(u);
            return Stream.concat(
                    Stream.of(this),
                    Stream.of(u, u.times(-1), v, v.times(-1))
                            .flatMap(nudge -> Stream.of(
                                    new Line(direction.plus(nudge).unit(), through),
                                    new Line(direction, through.plus(nudge)))));
        }
    }

    private Frames() {}

    /** About the axis that it seems to be drawn round, and about each principal axis: either way up, at each quarter turn. */
    static List<Placing> of(Wire wire) {
        Line round = roundest(wire.tangents);
        Stream<Line> principal = principalAxes(wire.tangents).stream()
                .map(axis -> new Line(axis, wire.tangents.centroid()))
                .filter(axis -> Math.abs(axis.direction.dot(round.direction)) < SAME);
        return Stream.concat(Stream.of(round), principal)
                .flatMap(axis -> about(axis, wire.nodes))
                .toList();
    }

    private static Line roundest(PointCloud tangents) {
        Comparator<Line> rounder = Comparator.comparingDouble(line -> line.roundness(tangents));
        Vec3 centre = tangents.centroid();
        Line best = IntStream.range(0, DIRECTIONS / 2)
                .mapToObj(k -> new Line(Sitter.direction(k, DIRECTIONS), centre))
                .max(rounder)
                .orElseThrow();
        for (double step = FIRST_STEP; step > LAST_STEP; step *= 0.8) {
            best = best.nudged(step).max(rounder).orElseThrow();
        }
        return best;
    }

    private static Stream<Placing> about(Line axis, PointCloud nodes) {
        List<Vec3> places = IntStream.range(0, nodes.size())
                .mapToObj(node -> nodes.offset(node).minus(axis.through))
                .toList();
        DoubleSummaryStatistics heights =
                places.stream().mapToDouble(axis.direction::dot).summaryStatistics();
        Vec3 middle = axis.direction.times((heights.getMin() + heights.getMax()) / 2);
        double radius = places.stream().mapToDouble(middle::distanceTo).max().orElseThrow();
        Vec3 broad = principalAxes(nodes).stream()
                .filter(principal -> Math.abs(principal.dot(axis.direction)) < Math.sqrt(0.5))
                .findFirst()
                .orElseThrow();
        Pose centring = Pose.translation(axis.through.plus(middle).times(-1 / radius));
        return Stream.of(axis.direction, axis.direction.times(-1))
                .map(up -> Pose.looking(Vec3.ZERO, up, broad).inverse().times(centring))
                .flatMap(pose -> IntStream.range(0, 4)
                        .mapToObj(quarter -> Placing.uniform(
                                Pose.rotation(Vec3.Z, quarter * Math.PI / 2).times(pose), 1 / radius)));
    }

    /** The longest first. */
    private static List<Vec3> principalAxes(PointCloud points) {
        Vec3 centre = points.centroid();
        List<Vec3> axes = new ArrayList<>(OwnFrame.principalAxes(IntStream.range(0, points.size())
                .mapToObj(k -> points.position(k).minus(centre))
                .toList()));
        Collections.reverse(axes);
        return axes;
    }
}
