package vantage.engine.stereo;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;

/** The depth maps of the photographs that overlap one, and what they say of its points. */
final class Witnesses {
    /**
     * Two maps agree on a point when they differ by less than so many times what is usual, which the errors of the
     * cameras decide. In pixels of parallax, that stays between these limits.
     */
    private static final double TIMES_USUAL = 3;

    private static final double STRICTEST = 0.8;
    private static final double LOOSEST = 2.5;
    private static final int SAMPLES = 2000;

    /** A map that measured this many pixels of parallax beyond a point has looked through it. */
    private static final double BEYOND = 4;

    private final DepthMap own;
    private final DepthMap[] maps;
    private final Pose[] cameraFromModel;
    private final double tolerance;

    /**
     * A point as all who agree on it place it.
     *
     * @param better how many of the witnesses see it larger than its own photograph does
     * @param moved how far from its own photograph's place that is
     */
    record Consensus(Vec3 place, int better, double moved) {}

    Witnesses(DepthMap own, List<DepthMap> maps) {
        this.own = own;
        this.maps = maps.toArray(DepthMap[]::new);
        cameraFromModel =
                maps.stream().map(map -> map.grid().modelFromCamera().inverse()).toArray(Pose[]::new);
        double[] gaps = IntStream.of(PointCloud.spread(own.grid().size(), SAMPLES))
                .filter(own::has)
                .mapToObj(own::place)
                .flatMapToDouble(
                        place -> IntStream.range(0, maps.size()).mapToDouble(witness -> Math.abs(gap(witness, place))))
                .filter(gap -> gap < BEYOND)
                .toArray();
        tolerance = Math.max(STRICTEST, Math.min(LOOSEST, TIMES_USUAL * Quantiles.median(gaps)));
    }

    /** Whether at least so many measured the same point, and fewer looked through it. */
    boolean confirm(int cell, int needed) {
        Vec3 place = own.place(cell);
        int agreeing = 0;
        int denying = 0;
        for (int witness = 0; witness < maps.length; witness++) {
            double gap = gap(witness, place);
            agreeing += Math.abs(gap) < tolerance ? 1 : 0;
            denying += gap > BEYOND ? 1 : 0;
        }
        return agreeing >= needed && denying < agreeing;
    }

    IntStream agreeingOn(Vec3 place) {
        return IntStream.range(0, maps.length).filter(witness -> Math.abs(gap(witness, place)) < tolerance);
    }

    /** Averages along the normal, giving more weight to those who see the surface larger. */
    Consensus on(int cell, Vec3 normal) {
        Vec3 place = own.place(cell);
        double ownWeight = cellsPerArea(own.grid(), place, normal);
        double weights = ownWeight;
        double lift = 0;
        int better = 0;
        for (int witness = 0; witness < maps.length; witness++) {
            double gap = gap(witness, place);
            if (Math.abs(gap) < tolerance) {
                Grid grid = maps[witness].grid();
                double share = gap * pixelOf(witness) * cameraFromModel[witness].z(place.x(), place.y(), place.z());
                double weight = cellsPerArea(grid, place, normal);
                lift += weight * share / (1 - share) * place.minus(grid.eye()).dot(normal);
                weights += weight;
                better += weight > ownWeight ? 1 : 0;
            }
        }
        double moved = weights > 0 ? lift / weights : 0;
        return new Consensus(place.plus(normal.times(moved)), better, Math.abs(moved));
    }

    /** By how many pixels of parallax a witness's surface lies behind a place; NaN if it measured none that way. */
    private double gap(int witness, Vec3 place) {
        Pose pose = cameraFromModel[witness];
        double depth = pose.z(place.x(), place.y(), place.z());
        double measured = maps[witness].nearnessTowards(
                pose.x(place.x(), place.y(), place.z()), pose.y(place.x(), place.y(), place.z()), depth);
        return measured == 0 ? Double.NaN : (1 / depth - measured) / pixelOf(witness);
    }

    private double pixelOf(int witness) {
        return Math.max(own.pixel(), maps[witness].pixel());
    }

    private static double cellsPerArea(Grid grid, Vec3 place, Vec3 normal) {
        Vec3 toEye = grid.eye().minus(place);
        double distance = toEye.length();
        return Math.max(0, toEye.dot(normal)) * grid.focal() * grid.focal() / (distance * distance * distance);
    }
}
