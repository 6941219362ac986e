package vantage.engine.retrieve.sherd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Mould;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.work.Workers;

/** One search: signatures propose places for the sherd, the likeliest are fitted roughly, and the best of those finely. */
final class Sherd {
    private static final int PROPOSALS_PER_VESSEL = 4;
    private static final int SHORTLIST = 300;
    private static final int FINALISTS = 24;
    private static final int FINALISTS_PER_VESSEL = 2;
    private static final int FEW_POINTS = 40;
    private static final int MANY_POINTS = 150;
    private static final int ROUNDS = 6;

    /** In sizes of the sherd. */
    private static final double SPACING = 0.1;

    /** The sine of the least angle at which a point of a face is turned from the plane of the sherd, unlike a break. */
    private static final double ON_FACE = 0.4;

    /** A sherd has two faces if the lesser holds this share of the points of the greater. */
    private static final double SECOND_FACE = 0.5;

    private final Piece face;
    private final List<Probe> probes;
    private final PointCloud few;
    private final PointCloud many;

    private record Proposal(Vessel vessel, Probe.Lead lead) {
        Placing placing() {
            return vessel.atlas.anchor(lead.anchor()).laidOn(lead.probe().anchor);
        }
    }

    private record Trial(Vessel vessel, Mould.Fit fit) {}

    /** Takes the oriented points of one face of a sherd, or of all of it. */
    Sherd(PointCloud points) {
        face = Piece.of(outerFace(points), SPACING);
        probes = Probe.of(face);
        few = face.points().sample(FEW_POINTS);
        many = face.points().sample(MANY_POINTS);
    }

    List<Match> search(List<Vessel> vessels, int top, Workers workers) {
        List<Proposal> shortlist = shortlist(
                workers.map(vessels.size(), k -> proposals(vessels.get(k))).stream()
                        .flatMap(List::stream)
                        .toList(),
                top);
        List<Trial> rough = best(
                workers.map(
                        shortlist.size(),
                        k -> rough(shortlist.get(k).vessel(), shortlist.get(k).placing())),
                FINALISTS_PER_VESSEL);
        return best(workers.map(rough.size(), k -> k < FINALISTS ? fine(rough.get(k)) : rough.get(k)), 1).stream()
                .limit(top)
                .map(trial -> new Match(
                        trial.vessel().name,
                        1 - trial.fit().misfit(),
                        trial.vessel().mould().overlay(trial.fit())))
                .toList();
    }

    private List<Proposal> proposals(Vessel vessel) {
        if (vessel.atlas.isEmpty()) {
            return List.of();
        }
        float[][] heights = vessel.atlas.heights();
        return probes.stream()
                .map(probe -> probe.search(heights))
                .sorted(Comparator.comparingDouble(Probe.Lead::gapSquared))
                .limit(PROPOSALS_PER_VESSEL)
                .map(lead -> new Proposal(vessel, lead))
                .toList();
    }

    /** The likeliest proposals, and as many more as it takes to name {@code top} vessels. */
    private static List<Proposal> shortlist(List<Proposal> all, int top) {
        List<Proposal> chosen = new ArrayList<>();
        Map<Vessel, Integer> named = new HashMap<>();
        for (Proposal proposal : all.stream()
                .sorted(Comparator.comparingDouble(one -> one.lead().gapSquared()))
                .toList()) {
            boolean fresh = named.merge(proposal.vessel(), 1, Integer::sum) == 1;
            if (chosen.size() < SHORTLIST || (fresh && named.size() <= top)) {
                chosen.add(proposal);
            }
        }
        return chosen;
    }

    private Trial rough(Vessel vessel, Placing start) {
        return new Trial(vessel, vessel.mould().rough(few, face.size(), start, ROUNDS));
    }

    private Trial fine(Trial trial) {
        Mould.Fit settled = rough(trial.vessel(), trial.fit().placing()).fit();
        return new Trial(trial.vessel(), trial.vessel().mould().seated(many, face.size(), settled));
    }

    private static List<Trial> best(List<Trial> trials, int perVessel) {
        Map<Vessel, Integer> counts = new HashMap<>();
        return trials.stream()
                .sorted(Comparator.comparingDouble(trial -> trial.fit().misfit()))
                .filter(trial -> counts.merge(trial.vessel(), 1, Integer::sum) <= perVessel)
                .toList();
    }

    /**
     * A sherd that was scanned all round has two faces and its breaks. Only the face that bulges is kept, since a model
     * seldom shows the inside of its wall, and never a break.
     */
    private static PointCloud outerFace(PointCloud points) {
        var scatter = new Scatter3();
        PointCloud centred = points.about(points.centroid());
        IntStream.range(0, centred.size()).forEach(k -> scatter.add(centred.x(k), centred.y(k), centred.z(k)));
        scatter.fit();
        Vec3 across = scatter.normal();
        PointCloud front = points.filter(point -> points.normal(point).dot(across) > ON_FACE);
        PointCloud back = points.filter(point -> points.normal(point).dot(across) < -ON_FACE);
        int lesser = Math.min(front.size(), back.size());
        if (lesser < Survey.FEWEST_POINTS || lesser < SECOND_FACE * Math.max(front.size(), back.size())) {
            return points;
        }
        return front.bulge() > back.bulge() ? front : back;
    }
}
