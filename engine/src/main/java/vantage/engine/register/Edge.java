package vantage.engine.register;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.register.PairSearch.Rest;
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

    /** In voxels: the error in the thickness that must be ruled out. */
    private static final double SLIP = 0.5;

    private static final int FEWEST_VOXELS = 30;
    private static final int TURNS = 48;
    private static final int CANDIDATES = 2;

    /** The edge of a group, in a frame of its own, and the way that the group faces. */
    private record Side(int member, Piece edge, Vec3 facing) {}

    private Edge() {}

    /** The best links between the edges of two groups, each put as a link between one member of either. */
    static List<Link> between(
            int[] some, int[] others, List<Piece> pieces, Groups groups, double usualMisfit, Workers workers) {
        return side(some, pieces, groups)
                .flatMap(
                        moving -> side(others, pieces, groups).map(fixed -> links(moving, fixed, usualMisfit, workers)))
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
        Predicate<Rest> isTurnedOver =
                rest -> rest.fixedFromMoving().rotate(moving.facing()).dot(fixed.facing()) < -SIDEWAYS;
        List<Rest> best =
                search.rests().stream().filter(isTurnedOver).limit(CANDIDATES).toList();
        if (best.isEmpty()) {
            return List.of();
        }
        best.forEach(rest -> search.challenge(rest.fixedFromMoving()));

        return search.rests().stream()
                .filter(isTurnedOver)
                .limit(CANDIDATES)
                .map(rest -> new Link(
                        moving.member(),
                        fixed.member(),
                        fixed.edge()
                                .pieceFromScan
                                .inverse()
                                .times(rest.fixedFromMoving())
                                .times(moving.edge().pieceFromScan),
                        new Evidence(
                                rest.fit(), Basis.EDGE, rivals(rest, search, moving, fixed), usualMisfit, List.of())))
                .toList();
    }

    /** An edge that was cut smooth fits as well with the two faces nearer or further apart, so those poses are rivals too. */
    private static List<Fit> rivals(Rest rest, PairSearch search, Side moving, Side fixed) {
        Stream<Fit> slipped = DoubleStream.of(-SLIP, SLIP)
                .mapToObj(voxels -> Pose.translation(fixed.facing().times(voxels * fixed.edge().voxel))
                        .times(rest.fixedFromMoving()))
                .map(pose ->
                        new FitGauge(moving.edge()).against(fixed.edge(), pose).fit());
        return Stream.concat(search.rivalsOf(rest.fixedFromMoving()).stream(), slipped)
                .toList();
    }

    private static Optional<Side> side(int[] members, List<Piece> pieces, Groups groups) {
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
                VoxelGrid.thin(all.filter(point -> all.normal(point).dot(facing) < SIDEWAYS), first.fine.cell() / 2));
        return Optional.of(new Side(members[0], edge, facing));
    }
}
