package vantage.app.pipeline.merge;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.delivery.PoseList;
import vantage.app.geometry.ClearedScan;
import vantage.app.geometry.Layout;
import vantage.app.geometry.Resized;
import vantage.app.intake.Submission;
import vantage.app.photogrammetry.Cleared;
import vantage.app.pipeline.acquire.Scale;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.clean.MeasureDepth;
import vantage.app.pipeline.clean.SceneNotes;
import vantage.engine.cloud.PointCloud;
import vantage.engine.photo.Camera;
import vantage.engine.scan.Scan;
import vantage.engine.stereo.Reconstruction;
import vantage.engine.surface.Closure;
import vantage.engine.surface.FusedSurface;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.rules.surface.Extent;
import vantage.sensor.photo.Solution;

/** Step 4 of photogrammetry: scales the depth maps, and merges them as if they were scans. */
public final class MergeDepths implements Work {
    @Override
    public long memoryBytes(History history) {
        return Math.max(Appetite.FOR_PHOTOGRAPHS, Appetite.forPointsOf(Stage.CLEAN, history));
    }

    @Override
    public void run(Bench bench) {
        Reconstruction depths = MeasureDepth.stored(bench);
        Solution solution = bench.shelf().facts(SolveCameras.CAMERAS);

        double factor = Scale.settle(
                () -> PointCloud.joined(
                        depths.scans().stream().map(Scan::points).toList()),
                solution,
                bench);
        List<Scan> scans = withoutTable(depths, factor, bench).stream()
                .map(view -> Resized.of(view.scan(), factor))
                .toList();
        Extent extent = RegisterAndMerge.extentOf(scans, bench.notebook());
        FusedSurface surface =
                RegisterAndMerge.merge(scans, extent == Extent.WHOLE ? Closure.SOLID : Closure.PARTIAL, bench);
        RegisterAndMerge.keep(
                surface.mesh(),
                new RegisterAndMerge.Merged(
                        new Layout(List.of()), depths.uprightFromModel(), extent, surface.filledShare()),
                bench);
        var poses = new PoseList(bench.history().photographs().stream()
                .map(photograph -> entryOf(
                        photograph, solution.cameras().get(photograph.file().name()), factor))
                .toList());
        bench.shelf().put(DigitalFile.Role.POSES, Results.POSES, Shelf.JSON, poses::writeTo);
    }

    /** This waits for the scale, by which the rules tell a table from the ground of a monument. */
    private static List<Reconstruction.View> withoutTable(Reconstruction depths, double factor, Bench bench) {
        Submission submission = bench.submission();
        if (submission.description().keepsScenery()) {
            return depths.views();
        }
        var cleared = Cleared.of(
                depths, submission.hasScale() ? submission.units().toMillimetres(factor) : ClearedScan.UNITS_UNKNOWN);
        SceneNotes.write(List.of("the depth maps"), List.of(cleared.flats()), bench.notebook());
        return cleared.views();
    }

    private static PoseList.Entry entryOf(SourceScan photograph, @Nullable Camera camera, double factor) {
        return new PoseList.Entry(
                photograph.file().name(),
                camera == null ? null : camera.scaled(factor).modelFromCamera(),
                Objects.toString(photograph.leftOutBecause(), ""));
    }
}
