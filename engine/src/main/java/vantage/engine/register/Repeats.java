package vantage.engine.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.engine.work.Workers;

/**
 * Finds whether a model can be turned onto itself. If an object's two halves are the same, a scan of its back is a
 * perfect scan of its front, and no test of two scans can tell. It shows in the model as a good link between two members
 * that disagrees with where they lie.
 */
final class Repeats {
    private static final int MOST_TURNS = 3;
    private static final int PARTNERS = 3;

    /** A piece that shares less than this with the turned model cannot speak for or against the turn. */
    private static final double LEAST_OVERLAP = 0.15;

    private final List<Piece> pieces;
    private final Groups groups;
    private final int[] members;
    private final Workers workers;

    /** Examines the largest group. */
    Repeats(List<Piece> pieces, Groups groups, Workers workers) {
        this.pieces = pieces;
        this.groups = groups;
        this.workers = workers;
        members = groups.largest();
    }

    /** Whether a link joins two members, but not as they lie. */
    boolean disagrees(Link link) {
        int group = groups.of(members[0]);
        return groups.of(link.moving()) == group
                && groups.of(link.fixed()) == group
                && !isSame(groups.change(link), Pose.IDENTITY);
    }

    /** How each member fits the model under the first few distinct turns that these links suggest. */
    Map<Integer, List<Fit>> fits(Stream<Link> disagreeing) {
        List<Pose> turns = new ArrayList<>();
        for (Link link : disagreeing.limit(4 * MOST_TURNS).toList()) {
            Pose turn = groups.change(link);
            if (turns.size() < MOST_TURNS
                    && turns.stream().noneMatch(known -> isSame(known, turn))
                    && hasRelief(link)) {
                turns.add(turn);
            }
        }
        Map<Integer, List<Fit>> fits = new HashMap<>();
        for (Pose turn : turns) {
            List<Optional<Fit>> found = workers.map(members.length, k -> fit(members[k], turn));
            List<Fit> witnesses = found.stream()
                    .flatMap(Optional::stream)
                    .sorted(Comparator.comparingDouble(Fit::misfit))
                    .toList();
            for (int k = 0; k < members.length && !witnesses.isEmpty(); k++) {
                fits.computeIfAbsent(members[k], key -> new ArrayList<>())
                        .add(found.get(k).orElse(witnesses.get(witnesses.size() / 2)));
            }
        }
        return fits;
    }

    /** Plain surface on plain surface is no sign of a repeat, and is doubted anyway. */
    private boolean hasRelief(Link link) {
        return Slide.leastShared(pieces.get(link.moving()), pieces.get(link.fixed()), link.fixedFromMoving())
                > Slide.FREE;
    }

    private Optional<Fit> fit(int member, Pose turn) {
        Piece piece = pieces.get(member);
        Pose rough = turn.times(groups.groupFromPiece(member));
        List<Integer> partners = IntStream.of(members)
                .mapToObj(other -> Map.entry(
                        other,
                        Contact.rough(piece, pieces.get(other), seenFrom(other, rough))
                                .count()))
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .limit(PARTNERS)
                .map(Map.Entry::getKey)
                .toList();
        int nearest = partners.get(0);
        Pose nearestFromPiece = Icp.held(piece, pieces.get(nearest), seenFrom(nearest, rough));
        Pose settled = groups.groupFromPiece(nearest).times(nearestFromPiece);
        var gauge = new FitGauge(piece);
        partners.forEach(other -> gauge.against(pieces.get(other), seenFrom(other, settled)));
        return Optional.of(gauge.fit())
                .filter(fit -> fit.overlap() >= LEAST_OVERLAP)
                .map(fit -> fit.withMarks(new Dial(piece, pieces.get(nearest), nearestFromPiece).marks()));
    }

    private Pose seenFrom(int member, Pose groupFromPiece) {
        return groups.groupFromPiece(member).inverse().times(groupFromPiece);
    }

    /** Links are made in a chain, so its ends may be a few voxels out. */
    private boolean isSame(Pose turn, Pose other) {
        Piece piece = pieces.get(members[0]);
        Pose groupFromPiece = groups.groupFromPiece(members[0]);
        return piece.apart(turn.times(groupFromPiece), other.times(groupFromPiece)) < 3 * piece.voxel;
    }
}
