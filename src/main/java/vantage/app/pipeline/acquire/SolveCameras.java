package vantage.app.pipeline.acquire;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.photogrammetry.CameraSolver;
import vantage.app.photogrammetry.StereoCalibration;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Work;
import vantage.app.report.Wording;
import vantage.engine.math.Pose;
import vantage.engine.photo.Camera;
import vantage.engine.stereo.Horizon;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.Source;

/** Step 2 of photogrammetry: stores the photographs, and reads their cameras or has COLMAP solve them. */
public final class SolveCameras implements Work {
    public static final Facts<Solution> CAMERAS = new Facts<>("cameras.json", Solution.class);
    public static final Solution NONE = new Solution(Map.of(), Map.of(), List.of(), List.of());

    private static final String UNPLACED = "It has no camera. Place it by picking points, on the Photographs page.";

    @Override
    public void run(Bench bench) {
        List<Source> companions = Photographs.keepCompanions(bench);
        List<PhotoFile> files = Photographs.keep(bench);
        if (companions.isEmpty()) {
            solve(files, bench);
        } else if (bench.submission().isCalibratedPair()) {
            keep(StereoCalibration.pair(companions, files), files, null, bench);
        } else {
            keep(read(companions, files), files, null, bench);
        }
    }

    /** The same for photographs that only colour scans or a mesh. COLMAP could not put them in that frame. */
    static Solution forColour(List<Source> companions, Bench bench) {
        List<PhotoFile> files = Photographs.keep(bench);
        List<Source> given = companions.stream()
                .filter(file -> CameraFiles.isCameraFile(file.name()))
                .toList();
        Map<String, String> unplaced = new LinkedHashMap<>();
        files.forEach(file -> unplaced.put(file.name(), UNPLACED));
        Solution solution =
                given.isEmpty() ? new Solution(Map.of(), unplaced, List.of(), List.of()) : read(given, files);
        keep(solution, files, null, bench);
        return solution;
    }

    /** Empty for a digitisation that has no cameras. */
    public static Optional<Pose> uprightFromModel(Bench bench) {
        return bench.history()
                .find(CAMERAS.name())
                .map(stored ->
                        List.copyOf(bench.shelf().facts(CAMERAS).cameras().values()))
                .filter(cameras -> !cameras.isEmpty())
                .map(cameras -> Horizon.uprightFromModel(
                        cameras.stream().map(Camera::modelFromCamera).toList()));
    }

    /** A plain pot that turns can look as if it stood still, so a person's word wins until COLMAP has failed. */
    private static void solve(List<PhotoFile> files, Bench bench) {
        Ruling<Acceptance> viewpoint = Photographs.judgeViewpoint(files, bench);
        boolean still = viewpoint.value() == Acceptance.DOUBTFUL;
        if (still && !bench.submission().isBranchNamed()) {
            throw new BadInputException(
                    viewpoint.reason() + " If the object did turn, choose photogrammetry as the method.");
        }
        CameraSolver.Solved solved;
        try {
            solved = CameraSolver.solve(
                    files, Path.of(System.getProperty("java.io.tmpdir")), bench.workers(), bench.progress());
        } catch (BadInputException failure) {
            throw still ? new BadInputException(viewpoint.reason() + " " + failure.getMessage(), failure) : failure;
        }
        bench.notebook().measured(Notebook.pixels("Cameras miss their tie points by", solved.meanErrorPixels()));
        bench.notebook().judged(PhotoRules.STANDARD.judge(new Evidence.Solving(solved.meanErrorPixels())));
        keep(solved.solution(), files, solved.software(), bench);
    }

    private static Solution read(List<Source> cameraFiles, List<PhotoFile> files) {
        try {
            return CameraFiles.read(cameraFiles, files);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void keep(Solution solution, List<PhotoFile> files, @Nullable String solver, Bench bench) {
        Notebook notebook = bench.notebook();
        Photographs.leaveOut(solution.skipped(), notebook);
        if (!solution.missing().isEmpty()) {
            notebook.worry("There are cameras for "
                    + Wording.count(solution.missing().size(), "photograph") + " that did not come, such as "
                    + Source.lastPart(solution.missing().get(0)) + ".");
        }
        notebook.measured(
                Notebook.count("Photographs with a camera", solution.cameras().size()),
                Notebook.count("Tie points", solution.tiePoints().size()));
        Photographs.noteOrigin(files, solver, bench);
        bench.shelf().putFacts(CAMERAS, solution);
    }
}
