package vantage.app.pipeline;

import java.util.ArrayList;
import java.util.List;
import vantage.app.BadInputException;
import vantage.engine.math.Pose;
import vantage.engine.stereo.MultiViewStereo;
import vantage.engine.stereo.Reconstruction;
import vantage.ontology.account.Decision;
import vantage.sensor.photo.Solution;

/** Step 3 of photogrammetry: makes a scan of each photograph, in the frame of the cameras. */
final class MeasureDepth implements Work {
    static final Facts<Depths> DEPTHS = new Facts<>("depths.json", Depths.class);

    /** The scans as they lie on the shelf. */
    record Depths(List<CleanedScans.Entry> scans, Pose uprightFromModel) {}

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
        found.leftOut()
                .forEach((name, reason) -> notebook.decided(new Decision(
                        "Only depths that several photographs agree on are kept",
                        "No depth from " + name,
                        inWords(reason))));
        List<CleanedScans.Entry> scans = new ArrayList<>();
        long points = 0;
        for (Reconstruction.View view : found.views()) {
            notebook.measuredOf(
                    view.name(),
                    Notebook.count("Points measured", view.scan().points().size()));
            scans.add(CleanedScans.Entry.store(view.name(), view.scan(), null, bench.shelf()));
            points += view.scan().points().size();
        }
        notebook.measured(Notebook.count("Depth maps", scans.size()), Notebook.count("Points measured", points));
        bench.shelf().putFacts(DEPTHS, new Depths(scans, found.uprightFromModel()));
    }

    private static String inWords(Reconstruction.Unused reason) {
        return switch (reason) {
            case NO_PARTNER -> "No other photograph shows the same surface from a useful angle.";
            case UNCONFIRMED ->
                "No other photograph confirmed its depths. It may be blurred, or its camera may be wrong.";
            case OUTDONE -> "Other photographs show all that it does, and better.";
        };
    }
}
