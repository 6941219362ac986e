package vantage.engine.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;

/**
 * Rough poses of one scan on another, from matched descriptors. Most matches are wrong, but the right ones agree with
 * each other about distances and angles; each set of matches that all agree gives one guess.
 */
final class Guesses {
    private static final int KEYPOINTS = 450;
    private static final int FEWEST_MATCHES = 4;
    private static final double COSINE_SLACK = 0.25;

    private final PointCloud from;
    private final PointCloud to;
    /** Bit b of row a is set when matches a and b agree. */
    private final long[][] agreeing;

    private Guesses(Piece source, Piece target) {
        int[] keypoints = source.spread(KEYPOINTS);
        from = source.coarse.points().select(keypoints);
        to = target.coarse.points().select(target.descriptors.nearest(source.descriptors.select(keypoints)));
        agreeing = new long[from.size()][(from.size() + 63) / 64];
        for (int a = 0; a < from.size(); a++) {
            for (int b = 0; b < a; b++) {
                if (agree(a, b, source.voxel)) {
                    agreeing[a][b / 64] |= 1L << b;
                    agreeing[b][a / 64] |= 1L << a;
                }
            }
        }
    }

    /** Up to {@code most} guesses at the pose that puts the source on the target. */
    static List<Pose> between(Piece source, Piece target, int most) {
        return new Guesses(source, target).list(most);
    }

    private List<Pose> list(int most) {
        int[] triangles = IntStream.range(0, from.size()).map(this::triangles).toArray();
        List<Integer> seeds = IntStream.range(0, from.size())
                .boxed()
                .sorted(Comparator.comparingInt(match -> -triangles[match]))
                .toList();
        boolean[] used = new boolean[from.size()];
        List<Pose> guesses = new ArrayList<>();
        for (int seed : seeds) {
            if (guesses.size() == most || triangles[seed] == 0) {
                break;
            }
            int[] clique = used[seed] ? new int[0] : cliqueAbout(seed);
            if (clique.length >= FEWEST_MATCHES) {
                IntStream.of(clique).forEach(match -> used[match] = true);
                guesses.add(RigidFit.between(from.select(clique), to.select(clique)));
            }
        }
        return guesses;
    }

    private boolean agree(int a, int b, double voxel) {
        if (Math.abs(from.cosine(a, b) - to.cosine(a, b)) > COSINE_SLACK) {
            return false;
        }
        double here = distance(from, a, b);
        double there = distance(to, a, b);
        return Math.abs(here - there) < 1.5 * voxel
                && Math.min(here, there) > 2 * voxel
                && Math.abs(rise(from, a, b) / here - rise(to, a, b) / there) < COSINE_SLACK
                && Math.abs(rise(from, b, a) / here - rise(to, b, a) / there) < COSINE_SLACK;
    }

    /** How many pairs of matches agree with this one and with each other. */
    private int triangles(int match) {
        int count = 0;
        for (int other = next(agreeing[match], 0); other >= 0; other = next(agreeing[match], other + 1)) {
            count += common(agreeing[match], agreeing[other]);
        }
        return count;
    }

    /** Greedily adds the match that leaves the most others still possible. */
    private int[] cliqueAbout(int seed) {
        IntStream.Builder clique = IntStream.builder();
        long[] possible = agreeing[seed].clone();
        for (int chosen = seed; chosen >= 0; chosen = bestConnected(possible)) {
            clique.add(chosen);
            for (int word = 0; word < possible.length; word++) {
                possible[word] &= agreeing[chosen][word];
            }
        }
        return clique.build().toArray();
    }

    private int bestConnected(long[] possible) {
        int best = -1;
        int bestCount = -1;
        for (int match = next(possible, 0); match >= 0; match = next(possible, match + 1)) {
            int count = common(possible, agreeing[match]);
            if (count > bestCount) {
                best = match;
                bestCount = count;
            }
        }
        return best;
    }

    private static int common(long[] some, long[] others) {
        int count = 0;
        for (int word = 0; word < some.length; word++) {
            count += Long.bitCount(some[word] & others[word]);
        }
        return count;
    }

    /** The first bit set from {@code first} on, or -1. */
    private static int next(long[] bits, int first) {
        for (int word = first / 64; word < bits.length; word++) {
            long rest = word == first / 64 ? bits[word] & (-1L << first) : bits[word];
            if (rest != 0) {
                return 64 * word + Long.numberOfTrailingZeros(rest);
            }
        }
        return -1;
    }

    private static double distance(PointCloud cloud, int a, int b) {
        double dx = (double) cloud.x(a) - cloud.x(b);
        double dy = (double) cloud.y(a) - cloud.y(b);
        double dz = (double) cloud.z(a) - cloud.z(b);
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** How far b lies above the tangent plane at a. */
    private static double rise(PointCloud cloud, int a, int b) {
        return cloud.normal(a).dot(cloud.offset(b).minus(cloud.offset(a)));
    }
}
