package vantage.app.shoot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import vantage.app.shoot.Findings.Verdict;
import vantage.rules.Ruling;
import vantage.rules.camera.Gap;
import vantage.rules.camera.Plan;
import vantage.rules.camera.Ring;
import vantage.rules.camera.Tally;

/** Lays the sound photographs over a plan, and measures each ring's count and gaps for the rules. */
final class Coverage {
    /** Fewer photographs make no ring that could have a gap. */
    private static final int FEWEST = 3;

    private record Stop(int order, String name, double azimuth, double elevation) {}

    private Coverage() {}

    /** A photograph counts for each ring within so many degrees of it, and for the outermost ring from beyond that. */
    static List<Object> of(Plan plan, List<Verdict> verdicts, Layout layout, double withinDegrees) {
        List<Verdict> sound = verdicts.stream().filter(Verdict::sound).toList();
        if (!plan.way().movesCamera()) {
            return List.of(new Tally(null, sound.size(), plan.count()));
        }
        List<Ring> rings = plan.rings().stream().map(Ruling::value).toList();
        var elevations = rings.stream().mapToDouble(Ring::elevation).summaryStatistics();
        List<Stop> stops = new ArrayList<>();
        for (Verdict photograph : sound) {
            if (photograph.bearing() != null) {
                double elevation = photograph.bearing().elevation();
                stops.add(new Stop(
                        stops.size(),
                        photograph.name(),
                        photograph.bearing().azimuth(),
                        Math.max(elevations.getMin(), Math.min(elevations.getMax(), elevation))));
            }
        }
        List<Object> facts = new ArrayList<>();
        for (Ring ring : rings) {
            List<Stop> own = stops.stream()
                    .filter(stop -> Math.abs(stop.elevation - ring.elevation()) <= withinDegrees)
                    .sorted(Comparator.comparingDouble(Stop::azimuth))
                    .toList();
            facts.addAll(measure(ring, own, layout));
        }
        return facts;
    }

    private static List<Object> measure(Ring ring, List<Stop> round, Layout layout) {
        List<Gap> gaps = round.size() < FEWEST ? new ArrayList<>() : gaps(ring, round, layout);
        int taken = round.size();
        if (!ring.closed() && !gaps.isEmpty()) {
            // The widest gap of an arc is the way round the back, and tells how many stops the arc has room for.
            Gap back =
                    gaps.stream().max(Comparator.comparingDouble(Gap::degrees)).orElseThrow();
            gaps.remove(back);
            taken = Math.min(taken, ring.pictures() * (1 + (int) Math.round((360 - back.degrees()) / ring.step())));
        }
        List<Object> facts = new ArrayList<>(gaps);
        facts.add(new Tally(ring, taken, ring.count()));
        return facts;
    }

    private static List<Gap> gaps(Ring ring, List<Stop> round, Layout layout) {
        int count = round.size();
        double[] degrees = new double[count];
        Arrays.setAll(degrees, at -> round.get((at + 1) % count).azimuth - round.get(at).azimuth);
        degrees[count - 1] += 360;
        boolean halfDone = Arrays.stream(degrees).anyMatch(each -> each > 180);
        var orders = round.stream().mapToInt(Stop::order).summaryStatistics();
        List<Gap> gaps = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            Stop one = round.get(at);
            Stop next = round.get((at + 1) % count);
            Stop from = one.order < next.order ? one : next;
            Stop to = one.order < next.order ? next : one;
            boolean ends = halfDone ? degrees[at] > 180 : from.order == orders.getMin() && to.order == orders.getMax();
            gaps.add(new Gap(
                    ring,
                    from.name,
                    to.name,
                    degrees[at],
                    ends && ring.closed(),
                    layout.overlapping().test(from.name, to.name)));
        }
        return gaps;
    }
}
