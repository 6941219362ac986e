package vantage.engine.retrieve;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/**
 * Lets colour decide between models that fit a scan equally well, such as pots from one mould. It has no say otherwise,
 * since vessels of one type are painted in many ways.
 */
final class Paintwork {
    private static final double CLOSE = 0.85;

    /** Scores that are this near the best are as good as it. */
    private static final double TIE = 0.05;

    private static final int MOST_TIED = 8;
    private static final int POINTS = 300;

    /** Shape does not say how a round model is turned, so the paint is tried at so many angles. */
    private static final int SPINS = 24;

    /** Colours that differ by this much on average, on a scale of 1, have nothing in common. */
    private static final double UNLIKE = 0.15;

    private Paintwork() {}

    /** Takes matches with overlays, best first. A model without colours counts as half alike. */
    static List<Match> settle(List<Match> matches, PointCloud scan, Lens lens, Workers workers) {
        double least = Math.max(CLOSE, matches.get(0).score() - TIE);
        int tied = (int) matches.stream()
                .limit(MOST_TIED)
                .filter(match -> match.score() >= least)
                .count();
        if (tied < 2) {
            return matches;
        }
        PointCloud seen = scan.sample(POINTS).moved(lens.worldFromCamera().inverse());
        List<Double> gaps =
                workers.map(tied, k -> gap(Objects.requireNonNull(matches.get(k).overlay()), seen, lens));
        double best = gaps.stream().min(Double::compare).orElseThrow();
        return IntStream.range(0, matches.size())
                .mapToObj(k -> k < tied
                        ? new Match(
                                matches.get(k).name(),
                                matches.get(k).score() - 2 * TIE * (gaps.get(k) - best),
                                matches.get(k).overlay())
                        : matches.get(k))
                .sorted(Match.NEAREST_FIRST)
                .toList();
    }

    /** From 0 to 1. */
    private static double gap(Overlay fit, PointCloud seen, Lens lens) {
        Mesh painted = fit.shape.painted();
        if (!painted.vertices().hasColours()) {
            return 0.5;
        }
        return IntStream.range(0, SPINS)
                .mapToObj(spin -> DepthImage.of(painted, fit.placing.spun(2 * Math.PI * spin / SPINS), lens))
                .mapToDouble(drawn -> difference(seen, drawn) / UNLIKE)
                .reduce(1, Math::min);
    }

    private static double difference(PointCloud seen, DepthImage drawn) {
        Lens lens = drawn.lens;
        double sum = 0;
        for (int point = 0; point < seen.size(); point++) {
            Vec3 at = seen.position(point);
            int column = (int) Math.max(0, Math.min(lens.across() - 1, Math.rint(lens.pixel(at.x() / at.z()))));
            int row = (int) Math.max(0, Math.min(lens.across() - 1, Math.rint(lens.pixel(at.y() / at.z()))));
            int pixel = row * lens.across() + column;
            sum += drawn.has(pixel) ? difference(seen.colour(point), drawn.colour(pixel)) : UNLIKE;
        }
        return sum / seen.size();
    }

    private static double difference(int a, int b) {
        return IntStream.range(0, 3)
                .mapToDouble(channel -> Math.abs(Math.sqrt(Srgb.light(a, channel)) - Math.sqrt(Srgb.light(b, channel))))
                .average()
                .orElseThrow();
    }
}
