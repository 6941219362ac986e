package vantage.engine.register;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * Builds one model from pieces. The surest links are made first, each only if the judge accepts it; the largest group
 * is then refined as a whole and each member judged again. One that fails is expelled and the model built anew, since
 * others may have hung from it.
 */
final class Assembly {
    private static final int FIRST_QUOTA = 3;

    private final List<Piece> pieces;
    private final Hints hints;
    private final Judge judge;
    private final Workers workers;
    private final Links links;
    private final Map<Integer, Evidence> expelled = new HashMap<>();
    private final Map<String, List<Link>> edges = new HashMap<>();
    private final Map<Evidence, Boolean> verdicts = new HashMap<>();

    private record Member(int piece, Pose groupFromPiece, Evidence evidence, Evidence joining) {}

    Assembly(List<Piece> pieces, Hints hints, Judge judge, Workers workers) {
        this.pieces = pieces;
        this.hints = hints;
        this.judge = judge;
        this.workers = workers;
        links = new Links(pieces, workers);
        hints.frames().forEach(links::expect);
    }

    /** A placement for each piece, in the frame of the first scan that is placed. */
    List<Placement> build(Progress progress) {
        Groups groups = gather(progress);
        if (findRepeats(groups)) {
            groups = gather(progress);
        }
        if (groups.largest().length < pieces.size() && followTurntable()) {
            groups = gather(progress);
        }
        while (true) {
            int[] largest = groups.largest();
            List<Member> members = largest.length > 1 ? refine(largest, groups) : List.of();
            Optional<Member> worst = members.stream()
                    .filter(member -> !accepts(member.evidence()))
                    .min(Comparator.comparingDouble(
                            member -> member.evidence().fit().promise()));
            if (worst.isEmpty()) {
                return placements(largest[0], members, groups);
            }
            expelled.put(worst.get().piece(), worst.get().evidence());
            groups = gather(progress);
        }
    }

    /** Each way of finding links is dearer than the one before, and is used only when those have nothing more to give. */
    private Groups gather(Progress progress) {
        var groups = new Groups(pieces);
        expelled.keySet().forEach(groups::setAside);
        // An unprompted search shows how well these scans can fit, without which a wrong hint would set its own
        // standard.
        links.searchMore(groups, FIRST_QUOTA);
        links.tryStated(groups, FIRST_QUOTA);
        int quota = FIRST_QUOTA;
        do {
            for (Link link : links.ranked()) {
                if (!link.evidence().basis().isStated() && links.expectsMore(groups)) {
                    break;
                }
                if (groups.canJoin(link.moving(), link.fixed()) && accepts(link.evidence())) {

                    joinIfSure(links.challenged(link), groups);
                    progress.reached(1 - (double) groups.largestFirst().size() / pieces.size());
                }
            }
            quota++;
        } while (links.tryStated(groups, quota)
                || links.searchMore(groups, quota)
                || links.dial(groups)
                || joinEdges(groups)
                || links.sweep(groups));
        return groups;
    }

    private boolean joinIfSure(Link link, Groups groups) {
        boolean sure = accepts(groups.widened(link));
        if (sure) {
            groups.join(link);
        }
        return sure;
    }

    /** Tries the second largest group as the other side of the largest. */
    private boolean joinEdges(Groups groups) {
        List<int[]> all = groups.largestFirst();
        return all.size() > 1
                && edges
                        .computeIfAbsent(
                                Arrays.toString(all.get(0)) + Arrays.toString(all.get(1)),
                                key -> Edge.between(
                                        all.get(1), all.get(0), pieces, groups, links.usualMisfit(), workers))
                        .stream()
                        .anyMatch(link -> joinIfSure(link, groups));
    }

    /** Scans that fit in several places take the best for now, since they are the likeliest to show a repeat. */
    private boolean findRepeats(Groups sure) {
        Groups bold = sure.copy();
        for (Link link : links.ranked()) {
            if (bold.canJoin(link.moving(), link.fixed())
                    && accepts(link.evidence().unopposed())
                    && accepts(bold.widened(link).unopposed())) {
                bold.join(link);
            }
        }
        links.probe(bold);
        var repeats = new Repeats(pieces, bold, workers);
        Map<Integer, List<Fit>> fits = repeats.fits(links.ranked().stream()
                .filter(link ->
                        repeats.disagrees(link) && accepts(link.evidence().unopposed())));
        fits.forEach(links::noteRepeats);
        return !fits.isEmpty();
    }

    /** A repeat is no doubt here: it is the order of capture that tells which of two like sides a scan shows. */
    private boolean followTurntable() {
        List<Optional<Link>> sure = IntStream.range(1, pieces.size())
                .mapToObj(piece -> links.between(piece - 1, piece).stream()
                        .filter(link -> accepts(link.evidence().unopposed()))
                        .map(links::challenged)
                        .filter(link -> accepts(link.evidence().withoutRepeats()))
                        .findFirst())
                .toList();
        double usualMisfit = links.usualMisfit();
        List<Hints.Frame> frames = new Turntable(
                        pieces,
                        hints.tableDegrees(),
                        sure,
                        fit -> accepts(new Evidence(fit, Basis.TURNTABLE, List.of(), usualMisfit, List.of())))
                .frames();
        frames.forEach(links::expect);
        return !frames.isEmpty();
    }

    private List<Member> refine(int[] group, Groups groups) {
        Map<Integer, Link> holding = groups.holding(group[0]);
        List<Evidence> joinings = IntStream.of(group)
                .mapToObj(piece -> Objects.requireNonNull(holding.get(piece)).evidence())
                .toList();
        var joint = new JointRefinement(
                IntStream.of(group).mapToObj(pieces::get).toList(),
                IntStream.of(group).mapToObj(groups::groupFromPiece).toList(),
                joinings.stream().anyMatch(Assembly::needsHolding) ? Damping.HELD.coarse : Damping.FREE.fine,
                workers);
        List<Pose> poses = joint.refine();
        List<Fit> fits = joint.fits();
        double usualMisfit = Quantiles.median(fits.size(), k -> fits.get(k).misfit());
        return IntStream.range(0, group.length)
                .mapToObj(k -> {
                    Evidence joining = joinings.get(k);
                    // Over a whole scan, a shared edge is a sliver whose normals are smeared; it has been judged on its
                    // own.
                    Fit fit = joining.basis() == Basis.EDGE
                            ? joining.fit()
                            : fits.get(k).withMarks(joining.fit().marks());
                    return new Member(
                            group[k],
                            poses.get(k),
                            new Evidence(fit, joining.basis(), List.of(), usualMisfit, List.of()),
                            joining);
                })
                .toList();
    }

    /** Whether something other than its shape keeps a link from sliding. */
    private static boolean needsHolding(Evidence joining) {
        return joining.fit().stiffness() < Slide.FREE
                && (joining.basis().isStated() || joining.fit().marks().best() > 0);
    }

    private List<Placement> placements(int first, List<Member> members, Groups groups) {
        Map<Integer, Placement> placed = new HashMap<>();
        for (Member member : members) {
            Pose modelFromGroup = members.get(0)
                    .groupFromPiece()
                    .times(pieces.get(first).pieceFromScan)
                    .inverse();
            Pose modelFromScan =
                    modelFromGroup.times(member.groupFromPiece()).times(pieces.get(member.piece()).pieceFromScan);
            placed.put(member.piece(), placed(member.piece(), modelFromScan, member));
        }
        placed.put(first, placed(first, Pose.IDENTITY, members.isEmpty() ? null : members.get(0)));
        List<Link> ranked = links.ranked();
        return IntStream.range(0, pieces.size())
                .mapToObj(piece -> placed.containsKey(piece)
                        ? placed.get(piece)
                        : leftOut(piece, groups.of(first), groups, ranked))
                .toList();
    }

    private Placement placed(int piece, Pose modelFromScan, @Nullable Member member) {
        boolean insideOut = pieces.get(piece).insideOut;
        return member == null
                ? new Placement.Placed(modelFromScan, insideOut, null, null)
                : new Placement.Placed(modelFromScan, insideOut, member.evidence(), member.joining());
    }

    private Placement leftOut(int piece, int model, Groups groups, List<Link> ranked) {
        return Optional.ofNullable(expelled.get(piece))
                .or(() -> ranked.stream()
                        .filter(link -> (link.moving() == piece && groups.of(link.fixed()) == model)
                                || (link.fixed() == piece && groups.of(link.moving()) == model))
                        .findFirst()
                        .map(groups::widened))
                .<Placement>map(Placement.Doubtful::new)
                .orElseGet(Placement.Unmatched::new);
    }

    private boolean accepts(Evidence evidence) {
        return verdicts.computeIfAbsent(evidence, judge::accepts);
    }
}
