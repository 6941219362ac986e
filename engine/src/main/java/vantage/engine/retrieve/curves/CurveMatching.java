package vantage.engine.retrieve.curves;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.views.Posed;
import vantage.engine.work.Workers;

/**
 * Matches a wireframe by the shortest paths between its feature points, each described by the directions in which its
 * places lie from its start. Method: Feinen, Czajkowska, Grzegorzek and Latecki, 2014.
 *
 * <p>In the paper the query's paths steer the search along the edges of the object. A pot has hardly an edge, so here they
 * steer it over the whole surface: each place on a path is matched by the nearest on the model.
 */
public final class CurveMatching implements Method {
    private static final int PLACES_PER_PATH = 8;

    /** Of the mean angle between two paths, in radians, against their mean distance, in radii. */
    private static final double ANGLE_WEIGHT = 0.2;

    private static final List<Vec3> CORNERS = IntStream.range(0, 8)
            .mapToObj(bits -> new Vec3((bits & 1) * 2 - 1, (bits & 2) - 1, (bits & 4) / 2.0 - 1))
            .toList();

    /** A wire in one of its frames. */
    private record Drawn(List<Vec3> features, List<List<Vec3>> paths) {
        Drawn placed(Placing frame) {
            UnaryOperator<List<Vec3>> move =
                    places -> places.stream().map(frame::apply).toList();
            return new Drawn(move.apply(features), paths.stream().map(move).toList());
        }
    }

    @Override
    public String name() {
        return "curves";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.WIREFRAME);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Discs.describe(Posed.of(Sitter.of(model, workers)));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Discs::new, (query, workers) -> {
            if (query.wireframe().curves().stream().allMatch(curve -> Wire.length(curve) == 0)) {
                return model -> Double.POSITIVE_INFINITY;
            }
            var wire = new Wire(query.wireframe());
            List<Placing> frames = Frames.of(wire);
            Drawn drawn = drawn(wire, frames.get(0));
            List<Drawn> ways = frames.stream().map(drawn::placed).toList();
            return model -> distance(ways, model);
        });
    }

    /** The features are the nodes nearest to the corners and faces of the wire's box. Paths join each corner to its faces. */
    private static Drawn drawn(Wire wire, Placing frame) {
        PointCloud nodes = frame.apply(wire.nodes).about(Vec3.ZERO);
        Bounds box = nodes.bounds();
        Placing boxFromCube =
                new Placing(Pose.translation(box.centre()), box.size().times(0.5));
        ToIntFunction<Vec3> feature = virtual -> IntStream.range(0, nodes.size())
                .boxed()
                .min(Comparator.comparingDouble(node -> nodes.offset(node).distanceTo(boxFromCube.apply(virtual))))
                .orElseThrow();
        List<List<Vec3>> paths = CORNERS.stream()
                .flatMap(corner -> Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                        .map(axis -> axis.times(axis.dot(corner)))
                        .map(face -> wire.path(feature.applyAsInt(corner), feature.applyAsInt(face), PLACES_PER_PATH)))
                .toList();
        return new Drawn(
                paths.stream()
                        .flatMap(path -> Stream.of(path.get(0), path.get(path.size() - 1)))
                        .distinct()
                        .toList(),
                paths);
    }

    /** The features choose the frame, and the paths are compared in it. */
    private static double distance(List<Drawn> ways, Discs model) {
        Drawn best = ways.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Drawn way : ways) {
            double gaps = 0;
            for (int k = 0; k < way.features.size() && gaps < least; k++) {
                gaps += model.nearest(way.features.get(k)).distanceTo(way.features.get(k));
            }
            if (gaps < least) {
                least = gaps;
                best = way;
            }
        }
        return best.paths.stream()
                .mapToDouble(path -> pathCost(path, model))
                .average()
                .orElseThrow();
    }

    private static double pathCost(List<Vec3> path, Discs model) {
        Vec3 start = model.nearest(path.get(0));
        double cost = 0;
        for (Vec3 place : path.subList(1, path.size())) {
            Vec3 match = model.nearest(place);
            double angle = place.minus(path.get(0))
                    .unit()
                    .distanceTo(match.minus(start).unit());
            cost += match.distanceTo(place) + ANGLE_WEIGHT * angle;
        }
        return cost / (path.size() - 1);
    }
}
