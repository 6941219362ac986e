package vantage.engine.track;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.track.Fix.Start;
import vantage.engine.track.Model.Placed;
import vantage.engine.work.Workers;

/**
 * Places the frames of a sequence on a growing model. Each starts from its stated pose, else from the frame before, and
 * after a jump from all round the object. A frame of which the judge is unsure is tried again once the model has grown.
 */
public final class Tracker {
    private static final int TURNS = 36;
    private static final int MOST_PASSES = 4;
    private static final int SETTLING_ROUNDS = 3;

    /** Poses nearer than this are one answer. A frame that turned further than this has jumped. */
    private static final double SAME = Math.toRadians(15);

    /** So has one in which the object moved by this share of its size, or whose marks agree this much less. */
    private static final double STRIDE = 0.3;

    private static final double FADING = 0.25;

    /** A frame adds to the model if it looks from at least this far beside those in it. */
    private static final double NEW_VIEW = Math.toRadians(10);

    /** Marks that agree this well between unmoved cameras show that the cameras did not move. */
    private static final double STILL = 0.5;

    private final List<Glimpse> glimpses;
    private final Map<Integer, Pose> stated;
    private final double size;
    private final Predicate<Fix> judge;
    private final Workers workers;
    private final boolean heedMarks;
    private final NavigableMap<Integer, Placed> placed = new TreeMap<>();
    private final NavigableMap<Integer, Placed> keys = new TreeMap<>();
    private final Map<Integer, Fix> fixes = new TreeMap<>();
    private Model model;

    /**
     * What became of one frame.
     *
     * @param fix as it was judged
     * @param modelFromCamera settled among all the others; empty if the judge was unsure
     */
    public record Track(Fix fix, Optional<Pose> modelFromCamera) {}

    private Tracker(
            List<Glimpse> glimpses, Map<Integer, Pose> stated, double size, Predicate<Fix> judge, Workers workers) {
        this.glimpses = glimpses;
        this.stated = stated;
        this.size = size;
        this.judge = judge;
        this.workers = workers;
        heedMarks = !isCameraStill();
        int first = fullest();
        var start = new Placed(glimpses.get(first), Pose.IDENTITY);
        placed.put(first, start);
        keys.put(first, start);
        fixes.put(first, new Fix(Start.FIRST, new Match(start.modelFromCamera(), 1, 0, 0), List.of()));
        model = new Model(List.of(start), size, heedMarks);
    }

    /**
     * A track for each glimpse, of which there is at least one. If there is a table, the model has it at z = 0.
     *
     * @param stated worldFromCamera for those that came with a pose, by their place in the list
     */
    public static List<Track> track(
            List<Glimpse> glimpses, Map<Integer, Pose> stated, double size, Predicate<Fix> judge, Workers workers) {
        return new Tracker(glimpses, stated, size, judge, workers).run();
    }

    private List<Track> run() {
        int first = placed.firstKey();
        int[] order = IntStream.range(0, glimpses.size())
                .map(k -> first + k < glimpses.size() ? first + k : glimpses.size() - 1 - k)
                .toArray();
        for (int pass = 0, known = 0; pass < MOST_PASSES && known < keys.size(); pass++) {
            known = keys.size();
            IntStream.of(order).filter(frame -> !placed.containsKey(frame)).forEach(this::place);
            settleKeys();
        }
        return workers.map(
                glimpses.size(),
                frame -> new Track(
                        Objects.requireNonNull(fixes.get(frame)),
                        Optional.ofNullable(keys.get(frame))
                                .or(() -> Optional.ofNullable(placed.get(frame)).map(own -> polished(own, model)))
                                .map(Placed::modelFromCamera)));
    }

    private void place(int frame) {
        Fix fix = fromStated(frame)
                .filter(judge)
                .or(() -> followed(frame).filter(judge))
                .orElseGet(() -> searched(frame));
        fixes.put(frame, fix);
        if (judge.test(fix)) {
            Placed found = Placed.at(glimpses.get(frame), fix.best().modelFromCamera());
            placed.put(frame, found);
            if (keys.values().stream().allMatch(key -> sight(key).dot(sight(found)) < Math.cos(NEW_VIEW))) {
                keys.put(frame, polished(found, model));
                model = new Model(List.copyOf(keys.values()), size, heedMarks);
            }
        }
    }

    private Optional<Fix> fromStated(int frame) {
        return nearest(frame, other -> stated.containsKey(other) && stated.containsKey(frame))
                .flatMap(other -> {
                    Pose otherFromCamera = Objects.requireNonNull(stated.get(other.getKey()))
                            .inverse()
                            .times(Objects.requireNonNull(stated.get(frame)));
                    Pose start = other.getValue().modelFromCamera().times(otherFromCamera);
                    Fix fix = fix(Start.STATED, frame, Stream.of(start));
                    return Optional.of(fix).filter(found -> isSame(start, found.best()));
                });
    }

    private Optional<Fix> followed(int frame) {
        return nearest(frame, other -> isSmallStep(other, frame)).flatMap(other -> {
            double marksBefore =
                    Objects.requireNonNull(fixes.get(other.getKey())).best().marks();
            Pose before = other.getValue().modelFromCamera();
            Fix fix = fix(Start.FOLLOWED, frame, andBeside(frame, centred(frame, other.getValue())));
            return Optional.of(fix)
                    .filter(found ->
                            isSame(before, found.best()) && found.best().marks() > marksBefore - FADING);
        });
    }

    /** Starts to either side too. If those do not come back, the shape does not show how far the object turned. */
    private Stream<Pose> andBeside(int frame, Pose start) {
        Vec3 middle = model.points.bounds().centre();
        Stream<Vec3> axes = glimpses.get(frame).onTable ? Stream.of(Vec3.Z) : Stream.of(Vec3.X, Vec3.Y, Vec3.Z);
        return Stream.concat(
                Stream.of(start),
                axes.flatMap(axis -> Stream.of(-2 * SAME, 2 * SAME)
                        .map(turn -> Pose.rotationAbout(middle, axis, turn).times(start))));
    }

    private boolean isSmallStep(int from, int to) {
        return Math.abs(from - to) == 1
                && glimpses.get(from)
                                .middleInCamera()
                                .distanceTo(glimpses.get(to).middleInCamera())
                        < STRIDE * size;
    }

    /** A table leaves only the turn about its normal open. Without one, the camera must come near an earlier view. */
    private Fix searched(int frame) {
        Glimpse glimpse = glimpses.get(frame);
        if (!glimpse.onTable) {
            List<Pose> starts = Stream.concat(
                            nearest(frame, other -> true).map(Map.Entry::getValue).stream(), keys.values().stream())
                    .map(other -> centred(frame, other))
                    .toList();
            Pose likeliest = fix(Start.SEARCHED, frame, starts.stream()).best().modelFromCamera();
            return fix(Start.SEARCHED, frame, Stream.concat(starts.stream(), andBeside(frame, likeliest)));
        }
        Vec3 middle = model.points.bounds().centre();
        return fix(
                Start.SEARCHED,
                frame,
                IntStream.range(0, TURNS)
                        .mapToObj(turn -> Pose.translation(new Vec3(middle.x(), middle.y(), 0))
                                .times(Pose.rotation(Vec3.Z, 2 * Math.PI * turn / TURNS))
                                .times(glimpse.ownFromCamera)));
    }

    /** modelFromCamera for a frame that faces as another does, wherever the object has got to in the picture. */
    private Pose centred(int frame, Placed other) {
        Glimpse glimpse = glimpses.get(frame);
        Pose pose = other.modelFromCamera();
        Vec3 own = pose.times(glimpse.ownFromCamera.inverse()).apply(glimpse.points.centroid());
        Vec3 theirs = other.modelFromOwn().apply(other.glimpse().points.centroid());
        return Pose.translation(theirs.minus(own)).times(pose);
    }

    /** The first of the starts is the likeliest. */
    private Fix fix(Start start, int frame, Stream<Pose> modelFromCamera) {
        Glimpse glimpse = glimpses.get(frame);
        List<Pose> starts = modelFromCamera
                .map(pose -> pose.times(glimpse.ownFromCamera.inverse()))
                .toList();
        List<Match> matches = new ArrayList<>(workers.map(
                starts.size(), k -> model.measure(glimpse, model.settle(glimpse, starts.get(k)))));
        matches.add(model.measure(glimpse, model.ease(glimpse, starts.get(0))));
        matches.sort(Comparator.comparingDouble(match -> -match.merit()));
        Match best = matches.get(0);
        return new Fix(
                start,
                best,
                matches.stream()
                        .filter(match -> !isSame(best.modelFromCamera(), match))
                        .toList());
    }

    /** Lays each frame of the model on all the others in turn, which spreads the drift of a loop. */
    private void settleKeys() {
        for (int round = 0; round < SETTLING_ROUNDS && keys.size() > 1; round++) {
            List<Placed> all = List.copyOf(keys.values());
            List<Integer> frames = List.copyOf(keys.keySet());
            int parts = Math.min(all.size(), 8);
            for (int part = 0; part < parts; part++) {
                List<Placed> others = new ArrayList<>(keys.values());
                List<Integer> moving = IntStream.iterate(part, k -> k < all.size(), k -> k + parts)
                        .boxed()
                        .toList();
                moving.forEach(k -> others.remove(all.get(k)));
                var rest = new Model(others, size, heedMarks);
                moving.forEach(k -> keys.put(frames.get(k), polished(all.get(k), rest)));
            }
        }
        placed.putAll(keys);
        model = new Model(List.copyOf(keys.values()), size, heedMarks);
    }

    private Optional<Map.Entry<Integer, Placed>> nearest(int frame, Predicate<Integer> suits) {
        return placed.entrySet().stream()
                .filter(other -> suits.test(other.getKey()))
                .min(Comparator.comparingInt(other -> Math.abs(other.getKey() - frame)));
    }

    /** A frame with much of the object, but not the most, which may have a hand in it. */
    private int fullest() {
        List<Integer> frames = new ArrayList<>(
                stated.isEmpty() ? IntStream.range(0, glimpses.size()).boxed().toList() : stated.keySet());
        frames.sort(Collections.reverseOrder(
                Comparator.comparingInt(frame -> glimpses.get(frame).points.size())));
        return frames.get(frames.size() / 5);
    }

    /** So it is when a turntable or a hand turns the object, and then the table's marks would mislead. */
    private boolean isCameraStill() {
        Glimpse first = glimpses.get(0);
        var cloth = new Cloth(size);
        cloth.add(first.marks, Pose.IDENTITY);
        return Quantiles.median(glimpses.size(), frame -> {
                    Glimpse other = glimpses.get(frame);
                    return cloth.agreement(other.marks, first.ownFromCamera.times(other.ownFromCamera.inverse()));
                })
                > STILL;
    }

    private static Placed polished(Placed frame, Model on) {
        return new Placed(frame.glimpse(), on.polish(frame.glimpse(), frame.modelFromOwn()));
    }

    private static boolean isSame(Pose modelFromCamera, Match match) {
        return modelFromCamera.inverse().times(match.modelFromCamera()).radians() < SAME;
    }

    private static Vec3 sight(Placed frame) {
        return frame.modelFromOwn().rotate(frame.glimpse().eye()).unit();
    }
}
