package vantage.engine.retrieve.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vantage.engine.math.Vec3;

/**
 * Adaptive clustering, which finds for itself how many clusters there are: a point joins the nearest centre within one
 * distance, or founds a cluster if no centre is within another. Method: Leow and Li, 2004.
 */
final class Clusters {
    private static final int ROUNDS = 6;

    private Clusters() {}

    /** The clusters that have at least {@code fewest} points. Earlier points are the first to found them. */
    static List<List<Vec3>> of(List<Vec3> points, double within, double apart, int fewest) {
        List<List<Vec3>> clusters = List.of();
        for (int round = 0; round < ROUNDS; round++) {
            Map<Vec3, List<Vec3>> byCentre = new LinkedHashMap<>();
            clusters.forEach(cluster -> byCentre.put(centre(cluster), new ArrayList<>()));
            for (Vec3 point : points) {
                Optional<Map.Entry<Vec3, List<Vec3>>> nearest = byCentre.entrySet().stream()
                        .min(Comparator.comparingDouble(
                                cluster -> cluster.getKey().distanceTo(point)));
                double distance = nearest.map(cluster -> cluster.getKey().distanceTo(point))
                        .orElse(Double.POSITIVE_INFINITY);
                if (distance > apart) {
                    byCentre.put(point, new ArrayList<>(List.of(point)));
                } else if (distance <= within) {
                    nearest.orElseThrow().getValue().add(point);
                }
            }
            clusters = byCentre.values().stream()
                    .filter(cluster -> cluster.size() >= fewest)
                    .toList();
        }
        return clusters;
    }

    static Vec3 centre(List<Vec3> cluster) {
        return cluster.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / cluster.size());
    }
}
