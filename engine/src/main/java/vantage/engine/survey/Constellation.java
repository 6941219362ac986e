package vantage.engine.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Pose;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/**
 * Which photographs hang together by their overlaps, and from where they were taken. Only the cameras' turns are
 * solved, which is quick and tells the bearing of any camera that points at the object.
 */
public final class Constellation {
    private static final int SWEEPS = 60;

    /** The angles between cameras are tried at so many steps of this factor, up and down. */
    private static final int STRETCHES = 16;

    private static final double STRETCH = 1.03;
    private static final double CLEARLY_BETTER = 0.5;

    /** In radians: an overlap that disagrees with the others by this much has half its say. */
    private static final double TOLERANCE = 0.1;

    /** Where the cameras' levelness leaves the vertical open, they are taken to look ahead rather than up or down. */
    private static final double LOOKING_AHEAD = 0.05;

    private final List<List<Tie>> ties = new ArrayList<>();

    /** An overlap that is trusted, between two photographs by their numbers. */
    public record Tie(int first, int second, Overlap overlap) {
        Tie reversed() {
            return new Tie(
                    second,
                    first,
                    new Overlap(overlap.points(), overlap.secondFromFirst().inverse()));
        }
    }

    public Constellation(int photographs, List<Tie> trusted) {
        IntStream.range(0, photographs).forEach(photograph -> ties.add(new ArrayList<>()));
        for (Tie tie : trusted) {
            ties.get(tie.first).add(tie);
            ties.get(tie.second).add(tie.reversed());
        }
    }

    public boolean areTied(int one, int other) {
        return ties.get(one).stream().anyMatch(tie -> tie.second == other);
    }

    /** The largest first, and each in order. */
    public List<List<Integer>> groups() {
        var sets = new DisjointSets(ties.size());
        ties.forEach(own -> own.forEach(tie -> sets.join(tie.first, tie.second)));
        Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
        for (int photograph = 0; photograph < ties.size(); photograph++) {
            groups.computeIfAbsent(sets.root(photograph), root -> new ArrayList<>())
                    .add(photograph);
        }
        return groups.values().stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
    }

    /** Of every photograph in the same group as this one, which must show the object the right way up. */
    public SortedMap<Integer, Bearing> bearings(int first) {
        Constellation best = this;
        double least = CLEARLY_BETTER * disagreement(first);
        for (int step = -STRETCHES; step <= STRETCHES; step++) {
            Constellation other = stretched(StrictMath.pow(STRETCH, step));
            double disagreement = other.disagreement(first);
            if (disagreement < least) {
                least = disagreement;
                best = other;
            }
        }
        return best.solved(first);
    }

    /** A wrong focal length makes every swing of the camera too wide or too narrow, until a closed ring shows it. */
    private Constellation stretched(double factor) {
        return new Constellation(
                ties.size(),
                ties.stream()
                        .flatMap(List::stream)
                        .filter(tie -> tie.first < tie.second)
                        .map(tie -> new Tie(tie.first, tie.second, tie.overlap.widened(factor)))
                        .toList());
    }

    /** How badly the loops of overlaps close. Each overlap is allowed a little, so that noise alone prefers nothing. */
    private double disagreement(int first) {
        SortedMap<Integer, Pose> turns = chained(first);
        return 1
                + turns.keySet().stream()
                        .flatMap(photograph -> ties.get(photograph).stream())
                        .mapToDouble(tie -> Math.max(0, miss(tie, turns).length() / TOLERANCE - 1))
                        .map(StrictMath::log1p)
                        .sum();
    }

    private SortedMap<Integer, Bearing> solved(int first) {
        SortedMap<Integer, Pose> cameraFromFirst = chained(first);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            cameraFromFirst.replaceAll((photograph, turn) -> averaged(photograph, turn, cameraFromFirst));
        }
        Pose start = cameraFromFirst.getOrDefault(first, Pose.IDENTITY);
        Vec3 axis = vertical(cameraFromFirst.values());
        Vec3 up = axis.dot(start.rowY()) < 0 ? axis : axis.times(-1);
        Vec3 left = start.rowZ().cross(up).unit();
        Vec3 front = left.cross(up);
        SortedMap<Integer, Bearing> bearings = new TreeMap<>();
        cameraFromFirst.forEach((photograph, turn) -> {
            Vec3 eye = turn.rowZ().times(-1);
            double azimuth = Math.toDegrees(StrictMath.atan2(eye.dot(left), eye.dot(front)));
            double elevation =
                    Math.toDegrees(StrictMath.atan2(eye.dot(up), eye.cross(up).length()));
            bearings.put(photograph, new Bearing((azimuth + 360) % 360, elevation));
        });
        return bearings;
    }

    /** Along the strongest overlaps. */
    private SortedMap<Integer, Pose> chained(int first) {
        SortedMap<Integer, Pose> turns = new TreeMap<>(Map.of(first, Pose.IDENTITY));
        var frontier = new PriorityQueue<>(Comparator.<Tie>comparingInt(tie -> -tie.overlap.points())
                .thenComparingInt(Tie::first)
                .thenComparingInt(Tie::second));
        frontier.addAll(ties.get(first));
        while (!frontier.isEmpty()) {
            Tie tie = frontier.remove();
            if (!turns.containsKey(tie.second)) {
                turns.put(
                        tie.second, tie.overlap.secondFromFirst().times(turns.getOrDefault(tie.first, Pose.IDENTITY)));
                frontier.addAll(ties.get(tie.second));
            }
        }
        return turns;
    }

    /** Moves a camera to where its neighbours would have it, so that the errors of a chain do not pile up at its end. */
    private Pose averaged(int photograph, Pose turn, Map<Integer, Pose> turns) {
        Vec3 sum = Vec3.ZERO;
        double weights = 0;
        for (Tie tie : ties.get(photograph)) {
            Vec3 miss = miss(tie, turns);
            double weight = tie.overlap.points() / (1 + miss.dot(miss) / (TOLERANCE * TOLERANCE));
            sum = sum.plus(miss.times(weight));
            weights += weight;
        }
        return weights > 0 ? Turns.of(sum.times(1 / weights)).times(turn) : turn;
    }

    /** The turn that would bring the first camera of an overlap into agreement with it. */
    private static Vec3 miss(Tie tie, Map<Integer, Pose> turns) {
        Pose wanted = tie.overlap.secondFromFirst().inverse().times(turns.getOrDefault(tie.second, Pose.IDENTITY));
        return Turns.vectorOf(
                wanted.times(turns.getOrDefault(tie.first, Pose.IDENTITY).inverse()));
    }

    /** People hold a camera level, so the vertical is square to every picture's rows. */
    private static Vec3 vertical(Iterable<Pose> cameraFromFirst) {
        var scatter = new Scatter3();
        for (Pose turn : cameraFromFirst) {
            for (Vec3 level : List.of(turn.rowX(), turn.rowZ().times(LOOKING_AHEAD))) {
                scatter.add(level.x(), level.y(), level.z());
                scatter.add(-level.x(), -level.y(), -level.z());
            }
        }
        scatter.fit();
        return scatter.normal();
    }
}
