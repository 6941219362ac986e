package vantage.engine.surface;

import java.util.List;
import vantage.engine.cloud.PointCloud;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * Merges placed scans into one surface. An {@link Indicator} field decides what is inside and spans the holes, its
 * {@link Contour} gives a closed manifold mesh, and {@link Fitting} lays that mesh onto the points and marks the rest
 * as filled. Beyond one pass over the points, time and memory follow the surface's area in cells.
 */
public final class Fusion {
    /** Further out than this, a float cannot tell the vertices of one cell apart. */
    private static final double MOST_CELLS_ACROSS = 100_000;

    private Fusion() {}

    /** Takes cleaned scans in one frame, with outward normals and at least one point between them. */
    public static FusedSurface fuse(List<Scan> placed, FusionSettings settings, Workers workers, Progress progress) {
        return fuse(placed, Guide.NONE, settings, workers, progress);
    }

    /** The same, with the holes filled along a guessed surface in the stead of the smoothest one. */
    public static FusedSurface fuse(
            List<Scan> placed, Guide guide, FusionSettings settings, Workers workers, Progress progress) {
        double cell = settings.cell();
        PointCloud points = Samples.pointsOf(placed);
        double across = points.bounds().diagonal() / cell;
        if (!(across <= MOST_CELLS_ACROSS)) {
            throw new IllegalArgumentException(
                    "the scans span " + Math.round(across) + " cells, and the limit is " + (int) MOST_CELLS_ACROSS);
        }
        var samples = new Samples(points, cell, workers);
        progress.reached(0.2);
        Mesh mesh = closedSurface(placed, guide.addedTo(samples, workers), workers, progress.part(0.2, 0.55));
        mesh = Fitting.fit(mesh, samples, Samples.widestSpacing(placed), workers);
        progress.reached(0.8);
        mesh = Trimming.trim(mesh, settings).withVertexNormals();
        mesh = Colouring.paint(mesh, placed, cell, workers);
        progress.reached(0.9);
        FusedSurface fused = withEvidence(mesh, cell, points, workers);
        progress.reached(1);
        return fused;
    }

    private static Mesh closedSurface(List<Scan> placed, Samples samples, Workers workers, Progress progress) {
        // Thickening moves a face by half of this margin; the rest is for noise.
        var sight = new Sight(placed, samples.points().origin(), Samples.THINNEST_ON_GRID * samples.cell(), workers);
        Level field = Indicator.solve(samples.thickened(), sight, workers, progress);
        return Contour.of(field, samples.points().origin(), workers);
    }

    private record Make(Patches holes, Patches pieces, int rims) {}

    private static FusedSurface withEvidence(Mesh mesh, double cell, PointCloud points, Workers workers) {
        return workers.both(
                () -> Fit.of(points, mesh, workers),
                () -> new Make(Patches.holes(mesh), Patches.pieces(mesh), Patches.countRims(mesh)),
                (fit, make) -> new FusedSurface(
                        mesh,
                        cell,
                        make.pieces.total(),
                        make.holes.total(),
                        make.holes.count(),
                        make.holes.largest(),
                        make.rims,
                        make.pieces.count(),
                        fit));
    }
}
