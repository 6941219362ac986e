package vantage.app.pipeline.clean;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import vantage.app.BadInputException;
import vantage.app.pipeline.acquire.Photographs;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Work;
import vantage.engine.math.Pose;
import vantage.engine.stereo.MultiViewStereo;
import vantage.engine.stereo.Reconstruction;
import vantage.ontology.account.Decision;
import vantage.sensor.photo.Solution;

/** Step 3 of photogrammetry: makes a scan of each photograph, in the frame of the cameras. */
public final class MeasureDepth implements Work {
    private static final Facts<Depths> DEPTHS = new Facts<>("depths.json", Depths.class);

    /** A {@link Reconstruction} as it lies on the shelf. */
    private record Depths(List<Depth> views, Pose uprightFromModel) {}

    private record Depth(CleanedScans.Entry scan, Pose modelFromCamera, double confirmedShare) {}

    @Override
    public long memoryBytes(History history) {
        return Appetite.FOR_PHOTOGRAPHS;
    }

    @Override
    public void run(Bench bench) {
        Notebook notebook = bench.notebook();
        Solution solution = bench.shelf().facts(SolveCameras.CAMERAS);
        Reconstruction found = MultiViewStereo.reconstruct(
                solution.photographs(Photographs.stored(bench)),
                solution.tiePoints(),
                bench.workers(),
                bench.progress());
        if (found.views().isEmpty()) {
            throw new BadInputException("No depth could be measured, since no two photographs agree on a surface."
                    + " They must overlap widely and show some pattern, and any cameras must be theirs.");
        }
        found.leftOut().forEach((name, reason) -> noteUnused(name, reason, notebook));
        List<Depth> depths = new ArrayList<>();
        for (Reconstruction.View view : found.views()) {
            notebook.measuredOf(view.name(), Notebook.share("Picture with a confirmed depth", view.confirmedShare()));
            var stored = CleanedScans.Entry.store(view.name(), view.scan(), null, bench.shelf());
            depths.add(new Depth(stored, view.modelFromCamera(), view.confirmedShare()));
        }
        notebook.measured(
                Notebook.count("Depth maps", depths.size()),
                Notebook.count(
                        "Points measured",
                        found.scans().stream()
                                .mapToLong(scan -> scan.points().size())
                                .sum()));
        bench.shelf().putFacts(DEPTHS, new Depths(depths, found.uprightFromModel()));
    }

    /** What this step stored. */
    public static Reconstruction stored(Bench bench) {
        Depths depths = bench.shelf().facts(DEPTHS);
        List<Reconstruction.View> views = bench.workers().map(depths.views().size(), view -> {
            Depth depth = depths.views().get(view);
            return new Reconstruction.View(
                    depth.scan().name(),
                    depth.scan().load(bench.shelf()),
                    depth.modelFromCamera(),
                    depth.confirmedShare());
        });
        return new Reconstruction(views, Map.of(), depths.uprightFromModel());
    }

    /** A photograph that gave no depth may still give colour, so it is not left out. */
    private static void noteUnused(String name, Reconstruction.Unused why, Notebook notebook) {
        String reason = switch (why) {
            case NO_PARTNER -> "No other photograph shows the same surface from a useful angle.";
            case UNCONFIRMED ->
                "No other photograph confirmed its depths. It may be blurred, or its camera may be wrong.";
            case OUTDONE -> "Other photographs show all that it does, and better.";
        };
        notebook.decided(new Decision(
                "Only depths that several photographs agree on are kept", "No depth from " + name, reason));
        if (why != Reconstruction.Unused.OUTDONE) {
            notebook.worry(name + " gave no depth. " + reason);
        }
    }
}
