package vantage.engine.stereo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.Projector;
import vantage.engine.photo.TiePoint;

/** The tie points that each photograph sees, and the partners that they recommend for it. */
final class Ties {
    /** With fewer, nothing is known of a photograph's depth and neighbours. */
    static final int FEWEST = 12;

    private static final int MOST_CONSULTED = 2000;

    /** Lines of sight are best so far apart: closer ones fix depth poorly, and wider ones see different pictures. */
    private static final double NARROW = Math.toRadians(12);

    private static final double WIDE = Math.toRadians(25);
    private static final double NARROWEST = Math.toRadians(0.7);
    private static final double WIDEST = Math.toRadians(65);

    /** What a tie point is still worth once a partner has been chosen that sees it. */
    private static final double WORTH_AGAIN = 0.6;

    @SuppressWarnings("ArrayRecordComponent") // never changed
    private record Tie(Vec3 place, int[] seenBy) {}

    private final List<Photograph> photographs;
    private final List<Vec3> eyes;
    private final List<List<Tie>> byPhotograph = new ArrayList<>();

    /** Sightings by other photographs than these, or outside their pictures, are ignored. */
    Ties(List<Photograph> photographs, List<TiePoint> points) {
        this.photographs = photographs;
        eyes = photographs.stream().map(each -> each.camera().eye()).toList();
        List<Projector> projectors =
                photographs.stream().map(each -> each.camera().projector()).toList();
        Map<String, Integer> numbers = new HashMap<>();
        for (Photograph photograph : photographs) {
            numbers.put(photograph.name(), byPhotograph.size());
            byPhotograph.add(new ArrayList<>());
        }
        for (TiePoint point : points) {
            int[] seenBy = point.seenIn().stream()
                    .map(numbers::get)
                    .filter(Objects::nonNull)
                    .mapToInt(Integer::intValue)
                    .filter(number -> projectors.get(number).project(point.position()))
                    .distinct()
                    .toArray();
            if (seenBy.length >= 2) {
                var tie = new Tie(point.position(), seenBy);
                IntStream.of(seenBy).forEach(number -> byPhotograph.get(number).add(tie));
            }
        }
    }

    boolean reachEveryPhotograph() {
        return byPhotograph.stream().allMatch(ties -> ties.size() >= FEWEST);
    }

    List<Vec3> seenBy(int photograph) {
        return byPhotograph.get(photograph).stream().map(Tie::place).toList();
    }

    /** The same in the photograph's own frame. */
    List<Vec3> asSeenBy(int photograph) {
        Pose cameraFromModel = photographs.get(photograph).camera().cameraFromModel();
        return seenBy(photograph).stream().map(cameraFromModel::apply).toList();
    }

    /** Up to so many others, best first. Each is chosen for the part of the subject that those before it left out. */
    List<Integer> partnersOf(int photograph, int most, Region region) {
        List<Tie> all = byPhotograph.get(photograph);
        List<Tie> ties = IntStream.of(PointCloud.spread(all.size(), MOST_CONSULTED))
                .mapToObj(all::get)
                .filter(tie -> region.holds(tie.place()))
                .toList();
        List<double[]> merits = ties.stream()
                .map(tie -> IntStream.of(tie.seenBy())
                        .mapToDouble(other -> merit(tie.place(), photograph, other))
                        .toArray())
                .toList();
        List<Integer> partners = new ArrayList<>();
        while (partners.size() < most) {
            int best = best(ties, merits, partners);
            if (best < 0) {
                break;
            }
            partners.add(best);
            for (int k = 0; k < ties.size(); k++) {
                double[] own = merits.get(k);
                if (IntStream.of(ties.get(k).seenBy()).anyMatch(other -> other == best)) {
                    Arrays.setAll(own, at -> own[at] * WORTH_AGAIN);
                }
            }
        }
        return partners;
    }

    private int best(List<Tie> ties, List<double[]> merits, List<Integer> taken) {
        double[] scores = new double[photographs.size()];
        for (int k = 0; k < ties.size(); k++) {
            int[] seenBy = ties.get(k).seenBy();
            for (int at = 0; at < seenBy.length; at++) {
                scores[seenBy[at]] += merits.get(k)[at];
            }
        }
        taken.forEach(other -> scores[other] = 0);
        int best = 0;
        for (int other = 1; other < scores.length; other++) {
            best = scores[other] > scores[best] ? other : best;
        }
        return scores[best] > 0 ? best : -1;
    }

    /** From 0 to 1: highest when the two see a place from a good angle apart, and at the same size. */
    private double merit(Vec3 place, int one, int other) {
        Vec3 toOne = eyes.get(one).minus(place);
        Vec3 toOther = eyes.get(other).minus(place);
        double angle = StrictMath.atan2(toOne.cross(toOther).length(), toOne.dot(toOther));
        if (angle < NARROWEST || angle > WIDEST) {
            return 0;
        }
        double apart = Math.min(1, Math.min(angle / NARROW, WIDE / angle));
        double sizes = (zoom(one) / toOne.length()) / (zoom(other) / toOther.length());
        double alike = Math.min(sizes, 1 / sizes);
        return apart * apart * alike * alike;
    }

    private double zoom(int photograph) {
        var lens = photographs.get(photograph).camera().lens();
        return lens.fx() / lens.longestSide();
    }
}
