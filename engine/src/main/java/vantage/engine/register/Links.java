package vantage.engine.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.register.PairSearch.Rest;
import vantage.engine.work.Workers;

/** The pairs of pieces searched so far and the links found, and the choice of which pairs to search next. */
final class Links {
    private static final int CANDIDATES_PER_PAIR = 3;
    private static final int SWEEPS_PER_GROUP = 2;
    private static final int DIALS_PER_GROUP = 3;
    private static final int PROBES = 2;

    /** Pieces that share less of their surface than this lie apart. */
    private static final double APART = 0.35;
    /** A piece that none of this many likely partners will take is given up, which bounds the work for each scan. */
    private static final int MOST_PARTNERS = 60;

    private final List<Piece> pieces;
    private final Workers workers;
    private final List<Pair> byLikeness = new ArrayList<>();
    private final Map<Pair, PairSearch> searched = new LinkedHashMap<>();

    private final Map<Pair, List<Start>> expected = new HashMap<>();
    private final Set<Pair> byStatedOverlap = new LinkedHashSet<>();
    private final Map<Integer, List<Fit>> repeats = new HashMap<>();
    private boolean newRests;

    private record Start(Pose fixedFromMoving, Basis basis) {}

    private record Pair(int moving, int fixed) {}

    Links(List<Piece> pieces, Workers workers) {
        this.pieces = pieces;
        this.workers = workers;
        var likeness = new Likeness(pieces, workers);
        Comparator<Pair> mostAlike = Comparator.comparingDouble(pair -> -likeness.of(pair.moving(), pair.fixed()));
        Set<Pair> pairs = new LinkedHashSet<>();
        for (int piece = 0; piece < pieces.size(); piece++) {
            List<Pair> partners = new ArrayList<>();
            for (int other = 0; other < pieces.size(); other++) {
                if (other != piece) {
                    partners.add(smallerMoving(piece, other));
                }
            }
            partners.stream().sorted(mostAlike).limit(MOST_PARTNERS).forEach(pairs::add);
        }
        pairs.stream().sorted(mostAlike).forEach(byLikeness::add);
    }

    /** Searches, for each group, up to {@code quota} more pairs that would join it to another. False if nothing is new. */
    boolean searchMore(Groups groups, int quota) {
        List<Pair> batch = likeliest(byLikeness, groups, quota, pair -> !searched.containsKey(pair));
        search(batch);
        return newRests || !batch.isEmpty();
    }

    /** Notes the poses that a frame gives to the pairs that touch in it, for {@link #tryStated}. */
    void expect(Hints.Frame frame) {
        Map<Pair, Integer> contacts = new LinkedHashMap<>();
        Map<Integer, Pose> poses = new TreeMap<>(frame.frameFromScan());
        poses.replaceAll(
                (piece, pose) -> pose.times(pieces.get(piece).pieceFromScan.inverse()));
        poses.forEach((moving, frameFromMoving) -> poses.forEach((fixed, frameFromFixed) -> {
            var pair = new Pair(moving, fixed);
            if (!moving.equals(fixed) && pair.equals(smallerMoving(moving, fixed))) {
                Pose start = frameFromFixed.inverse().times(frameFromMoving);
                int count = Contact.rough(pieces.get(moving), pieces.get(fixed), start)
                        .count();
                if (count > 0 || poses.size() == 2) {
                    contacts.put(pair, count);
                    expected.computeIfAbsent(pair, key -> new ArrayList<>()).add(new Start(start, frame.basis()));
                }
            }
        }));
        contacts.entrySet().stream()
                .sorted(Map.Entry.<Pair, Integer>comparingByValue().reversed())
                .forEach(entry -> byStatedOverlap.add(entry.getKey()));
    }

    /** Whether a stated pose that would join two groups has yet to be tried. */
    boolean expectsMore(Groups groups) {
        return expected.keySet().stream().anyMatch(pair -> groups.canJoin(pair.moving(), pair.fixed()));
    }

    /** Tries, for each group, up to {@code quota} more stated poses that would join it to another. False if none is left. */
    boolean tryStated(Groups groups, int quota) {
        List<Pair> batch = likeliest(byStatedOverlap, groups, quota, expected::containsKey);
        search(batch);
        List<List<Start>> starts = batch.stream().map(expected::remove).toList();
        workers.forEach(
                batch.size(),
                k -> starts.get(k)
                        .forEach(start -> searchOf(batch.get(k)).state(start.fixedFromMoving(), start.basis())));
        return !batch.isEmpty();
    }

    /** Looks for marks in the likeliest few pairs of each group that shape has not joined. False if none is left. */
    boolean dial(Groups groups) {
        List<Pair> batch = likeliest(
                byLikeness,
                groups,
                DIALS_PER_GROUP,
                pair -> searched.containsKey(pair) && !searchOf(pair).isDialled());
        workers.forEach(batch.size(), k -> searchOf(batch.get(k)).dial());
        return !batch.isEmpty();
    }

    /** Sweeps the likeliest few pairs of each group that descriptors have not joined. False if nothing is new. */
    boolean sweep(Groups groups) {
        List<Pair> batch = likeliest(byLikeness, groups, SWEEPS_PER_GROUP, searched::containsKey);
        return workers.map(batch.size(), k -> searchOf(batch.get(k)).sweep()).contains(true);
    }

    /** Searches the few likeliest pairs that lie apart in their group. If they match after all, the object repeats itself. */
    void probe(Groups groups) {
        search(byLikeness.stream()
                .filter(pair -> groups.of(pair.moving()) == groups.of(pair.fixed()))
                .filter(pair -> groups.overlap(pair.moving(), pair.fixed()) < APART)
                .limit(PROBES)
                .toList());
    }

    /** The best few links between two pieces, which are searched now if they have not been. */
    List<Link> between(int a, int b) {
        Pair pair = smallerMoving(a, b);
        search(List.of(pair));
        return linksOf(pair, usualMisfit()).toList();
    }

    /** From now on, every link of this piece carries these fits of it elsewhere on the model. */
    void noteRepeats(int piece, List<Fit> fits) {
        repeats.put(piece, fits);
    }

    private void search(List<Pair> pairs) {
        List<Pair> batch =
                pairs.stream().filter(pair -> !searched.containsKey(pair)).toList();
        List<PairSearch> found = workers.map(
                batch.size(),
                k -> new PairSearch(
                        pieces.get(batch.get(k).moving()),
                        pieces.get(batch.get(k).fixed()),
                        workers));
        for (int k = 0; k < batch.size(); k++) {
            searched.put(batch.get(k), found.get(k));
        }
    }

    private PairSearch searchOf(Pair pair) {
        return Objects.requireNonNull(searched.get(pair));
    }

    private static List<Pair> likeliest(Iterable<Pair> ordered, Groups groups, int quota, Predicate<Pair> wanted) {
        Map<Integer, Integer> taken = new HashMap<>();
        List<Pair> batch = new ArrayList<>();
        for (Pair pair : ordered) {
            if (wanted.test(pair) && groups.canJoin(pair.moving(), pair.fixed())) {
                int movingTurn = taken.merge(groups.of(pair.moving()), 1, Integer::sum);
                int fixedTurn = taken.merge(groups.of(pair.fixed()), 1, Integer::sum);
                if (Math.min(movingTurn, fixedTurn) <= quota) {
                    batch.add(pair);
                }
            }
        }
        return batch;
    }

    /** The best few links of every pair searched: the stated ones first, and then the most promising. */
    List<Link> ranked() {
        newRests = false;
        double usualMisfit = usualMisfit();
        return searched.keySet().stream()
                .flatMap(pair -> linksOf(pair, usualMisfit))
                .sorted(Comparator.<Link, Basis>comparing(
                                link -> link.evidence().basis())
                        .thenComparingDouble(link -> -link.evidence().fit().promise()))
                .toList();
    }

    /** The same link after a harder search for its rivals, which is too slow to make for every pair. */
    Link challenged(Link link) {
        var pair = new Pair(link.moving(), link.fixed());
        PairSearch search = searchOf(pair);
        newRests |= search.challenge(link.fixedFromMoving());
        if (link.evidence().basis().isStated()
                || repeats.containsKey(link.moving())
                || repeats.containsKey(link.fixed())) {
            newRests |= search.dial();
        }
        return linkOf(
                pair,
                search.restLike(link.fixedFromMoving())
                        .orElseGet(() -> new Rest(
                                link.fixedFromMoving(),
                                link.evidence().fit(),
                                link.evidence().basis())),
                link.evidence().usualMisfit());
    }

    private Stream<Link> linksOf(Pair pair, double usualMisfit) {
        List<Rest> rests = searchOf(pair).rests();
        return IntStream.range(0, rests.size())
                .filter(rank ->
                        rank < CANDIDATES_PER_PAIR || rests.get(rank).basis().isStated())
                .mapToObj(rank -> linkOf(pair, rests.get(rank), usualMisfit));
    }

    private Link linkOf(Pair pair, Rest rest, double usualMisfit) {
        List<Fit> elsewhere = Stream.of(pair.moving(), pair.fixed())
                .flatMap(piece -> repeats.getOrDefault(piece, List.of()).stream())
                .toList();
        var evidence = new Evidence(
                rest.fit(), rest.basis(), searchOf(pair).rivalsOf(rest.fixedFromMoving()), usualMisfit, elsewhere);
        return new Link(pair.moving(), pair.fixed(), rest.fixedFromMoving(), evidence);
    }

    /** The lower quartile, over the pieces, of the misfit of each one's most promising rest. */
    double usualMisfit() {
        Map<Integer, Fit> best = new HashMap<>();
        searched.forEach((pair, search) -> search.rests().stream()
                .limit(1)
                .map(Rest::fit)
                .forEach(fit -> {
                    best.merge(pair.moving(), fit, Links::morePromising);
                    best.merge(pair.fixed(), fit, Links::morePromising);
                }));
        return best.isEmpty()
                ? 1
                : Quantiles.of(best.values().stream().mapToDouble(Fit::misfit).toArray(), 0.25);
    }

    private static Fit morePromising(Fit one, Fit other) {
        return one.promise() >= other.promise() ? one : other;
    }

    /** Most of the smaller piece's points can have a partner, so it is the one that looks for them. */
    private Pair smallerMoving(int a, int b) {
        int order = Integer.compare(
                pieces.get(a).descriptors.size(), pieces.get(b).descriptors.size());
        return order < 0 || (order == 0 && a < b) ? new Pair(a, b) : new Pair(b, a);
    }
}
