package vantage.engine.register;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.work.Workers;

/**
 * Moves all the pieces at once to close the gaps between every pair that overlaps, so that the error of a chain of
 * pairwise poses is shared round each loop instead of piling up at its end.
 */
final class JointRefinement {
    private static final int PARTNERS = 24;
    /** How many points each piece tries, shared among its partners, in each round on the fine level. */
    private static final int[] POINTS_BY_ROUND = {4000, 4000, 4000, 4000, 8000, 24_000, 24_000};

    private final List<Piece> pieces;
    private final List<Pose> modelFromPiece;
    private final double damping;
    private final Workers workers;
    private List<Pair> pairs = List.of();

    private record Pair(int moving, int fixed) {}

    JointRefinement(List<Piece> pieces, List<Pose> start, double damping, Workers workers) {
        this.damping = damping;
        this.pieces = pieces;
        this.workers = workers;
        modelFromPiece = new ArrayList<>(start);
    }

    /** modelFromPiece for each piece. Takes at least two. */
    List<Pose> refine() {
        double voxel = pieces.get(0).voxel;
        pairs = overlapping();
        for (int round = 0; round < 3; round++) {
            step((pair, k) ->
                    Contact.rough(pieces.get(pair.moving()), pieces.get(pair.fixed()), fixedFromMoving(pair)));
        }
        pairs = overlapping();
        double scale = voxel / 2;
        int sampled = 0;
        List<PointCloud> samples = List.of();
        for (int points : POINTS_BY_ROUND) {
            samples = points == sampled ? samples : samplesOf(points);
            sampled = points;
            scale = 4 * fineStep(samples, scale);
        }
        return List.copyOf(modelFromPiece);
    }

    /** How each piece fits the ones that it overlaps, once refined. */
    List<Fit> fits() {
        return workers.map(pieces.size(), piece -> {
            var gauge = new FitGauge(pieces.get(piece));
            pairs.stream()
                    .filter(pair -> pair.moving() == piece)
                    .limit(PARTNERS / 3)
                    .forEach(pair -> gauge.against(pieces.get(pair.fixed()), fixedFromMoving(pair)));
            return gauge.fit();
        });
    }

    /**
     * For each piece, partners that it overlaps: first those that touch parts of it which no partner has yet, so that
     * a crowd of near-identical views cannot push out the one scan that joins it to the rest.
     */
    private List<Pair> overlapping() {
        return workers.map(pieces.size(), this::partnersOf).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Pair> partnersOf(int piece) {
        Piece moving = pieces.get(piece);
        Map<Pair, int[]> touched = new LinkedHashMap<>();
        for (int other = 0; other < pieces.size(); other++) {
            var pair = new Pair(piece, other);
            int[] points = Contact.rough(moving, pieces.get(other), fixedFromMoving(pair))
                    .points();
            if (other != piece && points.length >= 0.05 * moving.fewCoarse.size()) {
                touched.put(pair, points);
            }
        }
        int[] holds = new int[moving.fewCoarse.size()];
        List<Pair> chosen = new ArrayList<>();
        while (chosen.size() < PARTNERS && !touched.isEmpty()) {
            var best = Collections.max(
                    touched.entrySet(), Comparator.comparingDouble(touch -> worth(touch.getValue(), holds)));
            IntStream.of(best.getValue()).forEach(point -> holds[point]++);
            chosen.add(best.getKey());
            touched.remove(best.getKey());
        }
        return chosen;
    }

    /** Each partner that already holds a point halves what it is worth. */
    private static double worth(int[] points, int[] holds) {
        return IntStream.of(points)
                .mapToDouble(point -> 1.0 / (1 << holds[point]))
                .sum();
    }

    /** For each pair. Each partner of a piece meets a different sample, so that between them they use all the points. */
    private List<PointCloud> samplesOf(int points) {
        int[] partners = new int[pieces.size()];
        pairs.forEach(pair -> partners[pair.moving()]++);
        return workers.map(pairs.size(), k -> {
            Pair pair = pairs.get(k);
            return pieces.get(pair.moving()).fine.points().sample(points / partners[pair.moving()] + pair.fixed());
        });
    }

    private double fineStep(List<PointCloud> samples, double scale) {
        return step((pair, k) -> {
            Piece moving = pieces.get(pair.moving());
            return new Contact(
                    samples.get(k),
                    pieces.get(pair.fixed()).fine,
                    fixedFromMoving(pair),
                    moving.voxel,
                    Math.max(scale, 4 * moving.roughness));
        });
    }

    /** One Gauss-Newton step. Returns the median gap before it, for a pair that fits worse than most. */
    private double step(BiFunction<Pair, Integer, Contact> measure) {
        List<Contact> contacts = workers.map(pairs.size(), k -> measure.apply(pairs.get(k), k));
        var system = new PoseSystem(pieces.size());
        for (int k = 0; k < pairs.size(); k++) {
            var inModel = new NormalEquations();
            inModel.add(
                    contacts.get(k).equations, modelFromPiece.get(pairs.get(k).fixed()));
            system.add(pairs.get(k).moving(), pairs.get(k).fixed(), inModel);
        }
        List<Pose> motions = system.solve(pieces.get(0).radius, damping);
        for (int piece = 0; piece < pieces.size(); piece++) {
            modelFromPiece.set(piece, motions.get(piece).times(modelFromPiece.get(piece)));
        }
        return Quantiles.of(
                contacts.stream()
                        .mapToDouble(contact -> Quantiles.median(contact.gaps()))
                        .toArray(),
                0.75);
    }

    private Pose fixedFromMoving(Pair pair) {
        return modelFromPiece.get(pair.fixed()).inverse().times(modelFromPiece.get(pair.moving()));
    }
}
