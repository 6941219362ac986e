package vantage.engine.stereo;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.Projector;
import vantage.engine.scan.Scan;

/** Turns a confirmed depth map into a scan. Only the photographs that see a place best give it a point. */
final class Harvest {
    /** So many photographs may each give a point for one place, so that no gap opens where one hands over to the next. */
    private static final int LAYERS = 2;

    /** The cosine of 78°. */
    private static final double GRAZING = 0.2;

    private final float[] offsets;
    private final float[] normals;
    private final int[] colours;
    private final double[] depths;
    private final double[] moves;
    private int count;

    private Harvest(int most) {
        offsets = new float[3 * most];
        normals = new float[3 * most];
        colours = new int[most];
        depths = new double[most];
        moves = new double[most];
    }

    static Scan of(DepthMap map, Witnesses witnesses, Photograph.Loaded picture) {
        var harvest = new Harvest(map.count());
        var facet = new Facet(map);
        Projector projector = picture.camera().projector();
        Vec3 eye = map.grid().eye();
        for (int cell = 0; cell < map.grid().size(); cell++) {
            if (!map.has(cell)) {
                continue;
            }
            Vec3 normal = facet.normalAt(cell);
            if (normal.dot(eye.minus(map.place(cell)).unit()) > GRAZING) {
                Witnesses.Consensus agreed = witnesses.on(cell, normal);
                if (agreed.better() < LAYERS && projector.project(agreed.place())) {
                    int colour = picture.image().pixel((int) projector.column(), (int) projector.row());
                    harvest.add(agreed.place().minus(eye), normal, colour, projector.depth(), agreed.moved());
                }
            }
        }
        return harvest.scan(map.grid());
    }

    /** The same scan with its points no closer than this. */
    static Scan thinned(Scan scan, double spacing) {
        return spacing <= scan.spacing()
                ? scan
                : new Scan(VoxelGrid.thin(scan.points(), spacing), scan.eye(), true, spacing, scan.noise());
    }

    private void add(Vec3 offset, Vec3 normal, int colour, double depth, double moved) {
        offset.writeTo(offsets, count);
        normal.writeTo(normals, count);
        colours[count] = colour;
        depths[count] = depth;
        moves[count++] = moved;
    }

    /** Averaging leaves about as much noise as it typically takes away. */
    private Scan scan(Grid grid) {
        PointCloud points = new PointCloud(grid.eye(), Arrays.copyOf(offsets, 3 * count))
                .withNormals(Arrays.copyOf(normals, 3 * count))
                .withColours(Arrays.copyOf(colours, count));
        double spacing = Quantiles.median(Arrays.copyOf(depths, count)) / grid.focal();
        return new Scan(
                points.about(points.centroid()),
                grid.eye(),
                true,
                spacing,
                Quantiles.median(Arrays.copyOf(moves, count)));
    }
}
