package vantage.engine.register;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;

/** Pieces gathered into rigid groups, each with a frame of its own. Every piece starts alone. */
final class Groups {
    private static final int SET_ASIDE = -1;

    private final List<Piece> pieces;
    private final int[] groupOf;
    private final Pose[] groupFromPiece;
    private final List<Link> joins = new ArrayList<>();

    Groups(List<Piece> pieces) {
        this.pieces = pieces;
        groupOf = IntStream.range(0, pieces.size()).toArray();
        groupFromPiece = new Pose[pieces.size()];
        Arrays.fill(groupFromPiece, Pose.IDENTITY);
    }

    /** The same groups, to be joined further without changing these. */
    Groups copy() {
        var copy = new Groups(pieces);
        System.arraycopy(groupOf, 0, copy.groupOf, 0, groupOf.length);
        System.arraycopy(groupFromPiece, 0, copy.groupFromPiece, 0, groupOf.length);
        return copy;
    }

    int of(int piece) {
        return groupOf[piece];
    }

    Pose groupFromPiece(int piece) {
        return groupFromPiece[piece];
    }

    /** Takes two pieces of one group. */
    Pose fixedFromMoving(int moving, int fixed) {
        return groupFromPiece[fixed].inverse().times(groupFromPiece[moving]);
    }

    /** Roughly the share of one piece that lies on another of its group. */
    double overlap(int moving, int fixed) {
        Piece piece = pieces.get(moving);
        return (double) Contact.rough(piece, pieces.get(fixed), fixedFromMoving(moving, fixed))
                        .count()
                / piece.fewCoarse.size();
    }

    /** For each piece in the group of the first, the link by which it hangs from that one, which takes any of its own. */
    Map<Integer, Link> holding(int first) {
        Map<Integer, Link> holding = new HashMap<>();
        Deque<Integer> reached = new ArrayDeque<>(List.of(first));
        while (!reached.isEmpty()) {
            int piece = reached.remove();
            for (Link link : joins) {
                if ((link.moving() == piece || link.fixed() == piece)
                        && holding.putIfAbsent(link.other(piece), link) == null) {
                    reached.add(link.other(piece));
                }
            }
        }
        return holding;
    }

    /** Keeps a piece that is still alone out of all joins. */
    void setAside(int piece) {
        groupOf[piece] = SET_ASIDE;
    }

    boolean canJoin(int a, int b) {
        return groupOf[a] != groupOf[b] && groupOf[a] != SET_ASIDE && groupOf[b] != SET_ASIDE;
    }

    /** The members of the group that has most; of equals, the one with most surface. */
    int[] largest() {
        return largestFirst().stream().findFirst().orElse(new int[0]);
    }

    /** The members of each group. */
    List<int[]> largestFirst() {
        return IntStream.range(0, groupOf.length)
                .filter(piece -> groupOf[piece] == piece)
                .mapToObj(this::membersWith)
                .sorted(Comparator.<int[]>comparingInt(members -> members.length)
                        .thenComparingInt(this::surface)
                        .reversed())
                .toList();
    }

    /** The link's evidence, counting the conflicts that it would cause between any members of the two groups. */
    Evidence widened(Link link) {
        Pose change = change(link);
        int contacts = 0;
        int conflicts = 0;
        int[] staying = membersWith(link.fixed());
        for (int a : membersWith(link.moving())) {
            for (int b : staying) {
                Piece moving = pieces.get(a);
                Piece fixed = pieces.get(b);
                Pose fixedFromMoving = groupFromPiece[b].inverse().times(change).times(groupFromPiece[a]);
                contacts += 2 * Contact.rough(moving, fixed, fixedFromMoving).count();
                conflicts += FitGauge.roughConflicts(moving, fixed, fixedFromMoving);
            }
        }
        Evidence pair = link.evidence();
        double conflict = Math.max(pair.fit().conflict(), (double) conflicts / Math.max(1, contacts));
        return pair.with(pair.fit().withConflict(conflict));
    }

    void join(Link link) {
        joins.add(link);
        Pose change = change(link);
        for (int member : membersWith(link.moving())) {
            groupFromPiece[member] = change.times(groupFromPiece[member]);
            groupOf[member] = groupOf[link.fixed()];
        }
    }

    /** From the frame of the link's moving group to that of its fixed group. */
    Pose change(Link link) {
        return groupFromPiece[link.fixed()]
                .times(link.fixedFromMoving())
                .times(groupFromPiece[link.moving()].inverse());
    }

    private int[] membersWith(int piece) {
        int group = groupOf[piece];
        return IntStream.range(0, groupOf.length)
                .filter(other -> groupOf[other] == group)
                .toArray();
    }

    private int surface(int[] members) {
        return IntStream.of(members)
                .map(piece -> pieces.get(piece).descriptors.size())
                .sum();
    }
}
