package vantage.engine.register;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * Joins the two sides of a flat object, such as a sherd, that was turned over. They share only the edge, of which any one
 * scan sees too little, so each side's scans are merged and cut down to the surface that faces sideways.
 */
final class Edge {
    /** The length of the mean normal above which a group shows one side of its object. Half a ball has 0.5. */
    private static final double ONE_SIDED = 0.4;

    /** The cosine of 50°: surface that faces further than this from the side's mean normal is edge. */
    private static final double SIDEWAYS = 0.64;

    private static final int FEWEST_VOXELS = 30;
    private static final int TURNS = 48;
    private static final int CANDIDATES = 2;

    /** The edge of a group, in a frame of its own, and the way that the group faces. */
    private record Side(int member, Piece edge, Pose edgeFromMember, Vec3 facing) {}

    private Edge() {}

    /** The best links between the edges of two groups, each put as a link between one member of either. */
    static List<Link> between(
            int[] some, int[] others, List<Piece> pieces, Groups groups, double usualMisfit, Workers workers) {
        return side(some, pieces, groups, workers)
                .flatMap(moving ->
                        side(others, pieces, groups, workers).map(fixed -> links(moving, fixed, usualMisfit, workers)))
                .orElse(List.of());
    }

    private static List<Link> links(Side moving, Side fixed, double usualMisfit, Workers workers) {
        Pose backToBack = Pose.looking(Vec3.ZERO, fixed.facing().times(-1), Vec3.Z)
                .times(Pose.looking(Vec3.ZERO, moving.facing(), Vec3.Z).inverse());
        var search = new PairSearch(moving.edge(), fixed.edge(), workers);
        search.settleFrom(IntStream.range(0, TURNS)
                .mapToObj(turn -> Pose.rotation(fixed.facing(), 2 * Math.PI * turn / TURNS)
                        .times(backToBack))
                .toList());
        List.copyOf(search.rests()).stream()
                .limit(CANDIDATES)
                .forEach(rest -> search.challenge(rest.fixedFromMoving()));
        search.dial();
        return search.rests().stream()
                .limit(CANDIDATES)
                .map(rest -> new Link(
                        moving.member(),
                        fixed.member(),
                        fixed.edgeFromMember()
                                .inverse()
                                .times(rest.fixedFromMoving())
                                .times(moving.edgeFromMember()),
                        new Evidence(
                                rest.fit(),
                                Basis.EDGE,
                                search.rivalsOf(rest.fixedFromMoving()),
                                usualMisfit,
                                List.of())))
                .toList();
    }

    private static Optional<Side> side(int[] members, List<Piece> pieces, Groups groups, Workers workers) {
        Piece first = pieces.get(members[0]);
        PointCloud all = PointCloud.joined(IntStream.of(members)
                .mapToObj(member -> pieces.get(member).points().moved(groups.fixedFromMoving(member, members[0])))
                .toList());
        PointCloud even = VoxelGrid.thin(all, first.voxel);
        Vec3 mean = IntStream.range(0, even.size())
                .mapToObj(even::normal)
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / even.size());
        Vec3 facing = mean.unit();
        if (mean.length() < ONE_SIDED
                || even.filter(point -> even.normal(point).dot(facing) < SIDEWAYS)
                                .size()
                        < FEWEST_VOXELS) {
            return Optional.empty();
        }
        Piece edge = first.like(
                VoxelGrid.thin(all.filter(point -> all.normal(point).dot(facing) < SIDEWAYS), first.fine.cell() / 2),
                workers);
        return Optional.of(new Side(members[0], edge, edge.pieceFromScan, facing));
    }
}
