package vantage.app.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A keypoint particle filter, after the outline in section 6 of "3D Computer Vision: From Points to Concepts". That gives
 * no details, so these are ours: keypoints stand out from their surroundings in slope and brightness, and are found anew
 * in each frame; a particle is a pose, weighed by how near it puts them to like points of the next frame.
 */
final class ParticleFilter {
    private static final int KEYPOINTS = 100;
    private static final int PARTICLES = 400;
    private static final int LAYERS = 10;
    private static final double CELLS_ACROSS = 25;

    private final SplittableRandom random = new SplittableRandom(1);

    /** nextFromBefore, for two views of the object with normals and colours. */
    Pose follow(PointCloud before, PointCloud next) {
        double size = before.bounds().diagonal();
        PointCloud keypoints = keypointsOf(VoxelGrid.thin(before, size / CELLS_ACROSS));
        var tree = new KdTree(next);
        Vec3 middle = next.centroid();
        List<Pose> particles = Collections.nCopies(PARTICLES, Pose.translation(middle.minus(before.centroid())));
        Pose best = particles.get(0);
        for (int layer = 0; layer < LAYERS; layer++) {
            double spread = 0.3 * Math.pow(0.65, layer);
            List<Pose> moved = particles.stream()
                    .map(pose -> jolt(middle, spread, size).times(pose))
                    .toList();
            double[] costs = moved.stream()
                    .mapToDouble(pose -> cost(keypoints.moved(pose).about(Vec3.ZERO), next, tree, size))
                    .toArray();
            best = moved.get(IntStream.range(0, PARTICLES)
                    .boxed()
                    .min(Comparator.comparingDouble(k -> costs[k]))
                    .orElseThrow());
            particles = resampled(moved, costs);
        }
        return best;
    }

    private static PointCloud keypointsOf(PointCloud cloud) {
        var tree = new KdTree(cloud);
        var near = new Neighbours(12);
        double[] saliences = new double[cloud.size()];
        for (int point = 0; point < cloud.size(); point++) {
            tree.nearest(cloud.x(point), cloud.y(point), cloud.z(point), near);
            for (int rank = 0; rank < near.size(); rank++) {
                saliences[point] += unlikeness(cloud, point, cloud, near.point(rank));
            }
        }
        return cloud.select(IntStream.range(0, cloud.size())
                .boxed()
                .sorted(Comparator.comparingDouble(point -> -saliences[point]))
                .limit(KEYPOINTS)
                .mapToInt(Integer::intValue)
                .toArray());
    }

    private static double cost(PointCloud keypoints, PointCloud next, KdTree tree, double size) {
        var near = new Neighbours(1);
        double reach = size / 10;
        double sum = 0;
        for (int key = 0; key < keypoints.size(); key++) {
            tree.nearest(keypoints.x(key), keypoints.y(key), keypoints.z(key), (float) reach, near);
            sum += near.size() == 0
                    ? 1
                    : Math.min(
                            1,
                            Math.sqrt(near.distanceSquared(0)) / reach
                                    + unlikeness(keypoints, key, next, near.point(0)));
        }
        return sum;
    }

    private static double unlikeness(PointCloud one, int a, PointCloud other, int b) {
        return 1
                - one.normal(a).dot(other.normal(b))
                + Math.abs((one.colour(a) >> 8 & 255) - (other.colour(b) >> 8 & 255)) / 255.0;
    }

    private Pose jolt(Vec3 middle, double radians, double size) {
        Vec3 turn = gaussian().times(radians);
        return Pose.translation(gaussian().times(radians * size / 6))
                .times(Pose.rotationAbout(middle, turn, turn.length()));
    }

    private Vec3 gaussian() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    /** Systematic resampling. */
    private List<Pose> resampled(List<Pose> particles, double[] costs) {
        double least = Arrays.stream(costs).min().orElseThrow();
        double[] sums =
                Arrays.stream(costs).map(cost -> Math.exp((least - cost) / 2)).toArray();
        Arrays.parallelPrefix(sums, Double::sum);
        double offset = random.nextDouble();
        List<Pose> drawn = new ArrayList<>();
        for (int k = 0, at = 0; k < PARTICLES; k++) {
            while (sums[at] < (k + offset) / PARTICLES * sums[PARTICLES - 1]) {
                at++;
            }
            drawn.add(particles.get(at));
        }
        return drawn;
    }
}
