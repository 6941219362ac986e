package vantage.app.pipeline.merge;

import static vantage.app.pipeline.bench.Notebook.count;
import static vantage.app.pipeline.bench.Notebook.share;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import vantage.app.BadInputException;
import vantage.app.delivery.PoseList;
import vantage.app.geometry.Layout;
import vantage.app.geometry.ScanPlacer;
import vantage.app.geometry.ScanPose;
import vantage.app.geometry.Stance;
import vantage.app.geometry.Stances;
import vantage.app.geometry.Starts;
import vantage.app.pipeline.acquire.Guidance;
import vantage.app.pipeline.acquire.StatedPoses;
import vantage.app.pipeline.acquire.Tracks;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.clean.CleanedScans;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.register.Fit;
import vantage.engine.register.Hints;
import vantage.engine.scan.Scan;
import vantage.engine.scene.Props;
import vantage.engine.surface.Closure;
import vantage.engine.surface.Enclosure;
import vantage.engine.surface.FusedSurface;
import vantage.engine.surface.Fusion;
import vantage.engine.surface.FusionSettings;
import vantage.engine.surface.Guide;
import vantage.engine.surface.Resting;
import vantage.engine.work.Progress;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.SourceScan;
import vantage.rules.processing.Processing;
import vantage.rules.scene.Intrusion;
import vantage.rules.scene.SceneRules;
import vantage.rules.surface.Coverage;
import vantage.rules.surface.Extent;
import vantage.rules.surface.Filling;
import vantage.rules.surface.SurfaceRules;

/** Step 4: places the scans that the rules are sure of, and merges them into the master. */
public final class RegisterAndMerge implements Work {
    public static final Facts<Merged> MERGED = new Facts<>("merged.json", Merged.class);

    /** The part of the step's time that placing takes, roughly. */
    private static final double PLACING = 0.5;

    /**
     * What later steps need to know of the master.
     *
     * @param layout the poses of the {@link CleanedScans}
     */
    public record Merged(Layout layout, Pose uprightFromModel, Extent extent, double filledShare) {}

    @Override
    public long memoryBytes(History history) {
        return Appetite.forScans(history);
    }

    @Override
    public void run(Bench bench) {
        CleanedScans stored = bench.shelf().facts(CleanedScans.FACTS);
        List<Scan> cleaned = stored.load(bench);
        Layout layout = place(cleaned, stored.names(), stored.settings(), bench);
        List<Scan> placed = layout.inModelFrame(cleaned);
        Extent extent = notePlaces(layout, placed, bench);
        List<Scan> object = withoutProps(placed, stored.settings(), bench);
        FusedSurface surface = merge(object, extent == Extent.WHOLE ? Closure.SOLID : Closure.PARTIAL, bench);
        keep(surface.mesh(), new Merged(layout, standUp(layout, object, bench), extent, surface.filledShare()), bench);
    }

    /** Does all of the step but the placing and merging, which other software has done. */
    public static void adopt(Mesh master, double filledShare, Layout layout, List<Scan> placed, Bench bench) {
        Extent extent = notePlaces(layout, placed, bench);
        keep(master, new Merged(layout, standUp(layout, placed, bench), extent, filledShare), bench);
    }

    /** Records the poses, and rules on how much of the object they cover. */
    private static Extent notePlaces(Layout layout, List<Scan> placed, Bench bench) {
        Notebook notebook = bench.notebook();
        List<String> names = bench.shelf().facts(CleanedScans.FACTS).names();
        for (int scan = 0; scan < names.size(); scan++) {
            note(names.get(scan), layout.poses().get(scan), notebook);
        }
        PoseList poses = everyScan(bench.history().scans(), names, layout);
        bench.shelf().put(Role.POSES, Results.POSES, Shelf.JSON, poses::writeTo);
        if (placed.isEmpty()) {
            throw tooLittleSurface();
        }
        notebook.measured(count("Scans placed", placed.size()));
        return extentOf(placed, notebook);
    }

    /** Has the rules say how much of the object these scans cover. */
    static Extent extentOf(List<Scan> placed, Notebook notebook) {
        Extent extent = notebook.decided(SurfaceRules.STANDARD.chooseExtent(
                new Coverage(placed.size(), Enclosure.of(placed).imbalance())));
        if (extent == Extent.PARTIAL) {
            notebook.doubt();
        }
        return extent;
    }

    /** A rig's poses may be too rough to say what another scan looked through, and frames have been trimmed already. */
    private static List<Scan> withoutProps(List<Scan> placed, Processing settings, Bench bench) {
        if (bench.submission().captureSha256() != null
                || bench.submission().holdsFrames()
                || bench.submission().description().keepsScenery()) {
            return placed;
        }
        var props = new Props(placed, settings.matching().value().voxel(), bench.workers());
        if (bench.notebook().decided(SceneRules.STANDARD.judge(new Intrusion(props.share()))) == Intrusion.Fate.KEPT) {
            return placed;
        }
        List<Scan> object = props.removed();
        bench.notebook()
                .worry(
                        "Surface that other scans looked through was removed as a support. Check that no handle or other thin part went with it; if one did, set scenery to keep.");
        bench.notebook().measured(count("Points of supports removed", points(placed) - points(object)));
        return object;
    }

    private static long points(List<Scan> scans) {
        return scans.stream().mapToLong(scan -> scan.points().size()).sum();
    }

    private static Pose standUp(Layout layout, List<Scan> placed, Bench bench) {
        Stance stance = Stances.of(
                layout, placed, bench.shelf().facts(CleanedScans.FACTS).tables());
        bench.notebook().decided(stance.decision());
        return stance.uprightFromModel();
    }

    static void keep(Mesh master, Merged merged, Bench bench) {
        bench.notebook().judged(SurfaceRules.STANDARD.judge(new Filling(merged.filledShare())));
        bench.shelf().putMaster(master, bench.submission().hasScale());
        bench.shelf().putFacts(MERGED, merged);
    }

    private static Layout place(List<Scan> cleaned, List<String> names, Processing settings, Bench bench) {
        Notebook notebook = bench.notebook();
        notebook.set(notebook.length(
                "Spacing at which shapes are compared",
                settings.matching().value().voxel()));
        Progress progress = bench.progress().part(0, PLACING);
        return Guidance.of(bench)
                .map(capture -> capture.place(cleaned, names, settings, progress))
                .or(() -> Tracks.of(bench).map(tracks -> tracks.place(names, Corrections.of(bench))))
                .orElseGet(
                        () -> new ScanPlacer(bench.workers()).place(cleaned, hints(names, bench), settings, progress));
    }

    /** A pick lapses if cleaning left nothing of one of its scans. */
    private static Hints hints(List<String> names, Bench bench) {
        Hints hints = Starts.of(StatedPoses.of(bench).forScans(names));
        for (Corrections.Pick pick : Corrections.of(bench).picks()) {
            int scan = names.indexOf(pick.scan().name());
            int anchor = names.indexOf(pick.anchor().name());
            if (scan >= 0 && anchor >= 0 && scan != anchor) {
                hints = hints.withPick(scan, anchor, pick.anchorFromScan());
            }
        }
        return hints;
    }

    private static void note(String name, ScanPose pose, Notebook notebook) {
        Decision decision = pose.decision();
        notebook.decided(new Decision(decision.rule(), decision.outcome() + ": " + name, decision.reason()));
        Fit fit = pose.fit();
        if (pose.modelFromScan() == null) {
            notebook.leaveOut(name, decision.reason());
        } else if (fit != null) {
            notebook.measuredOf(name, share("Overlap", fit.overlap()));
        }
    }

    /** A copy of a scan shares the pose of its original. */
    private static PoseList everyScan(List<SourceScan> scans, List<String> names, Layout layout) {
        Map<String, ScanPose> byHash = new HashMap<>();
        scans.stream()
                .filter(SourceScan::used)
                .forEach(scan -> byHash.put(
                        scan.file().sha256(),
                        layout.poses().get(names.indexOf(scan.file().name()))));
        return new PoseList(scans.stream()
                .map(scan -> {
                    ScanPose pose = byHash.get(scan.file().sha256());
                    return pose == null
                            ? new PoseList.Entry(
                                    scan.file().name(), null, Objects.requireNonNull(scan.leftOutBecause()))
                            : PoseList.Entry.of(scan.file().name(), pose);
                })
                .toList());
    }

    public static FusedSurface merge(List<Scan> placed, Closure closure, Bench bench) {
        Guide guessed = Guidance.of(bench)
                .filter(capture -> closure == Closure.SOLID)
                .map(Guidance::guessedRest)
                .orElse(Guide.NONE);
        FusedSurface fused = Fusion.fuse(
                placed,
                guessed,
                FusionSettings.suitedTo(placed, closure),
                bench.workers(),
                bench.progress().part(PLACING, 1));
        FusedSurface surface = Tracks.of(bench).filter(Tracks::onTable).isPresent() ? Resting.onTable(fused) : fused;
        if (surface.measuredArea() == 0) {
            throw tooLittleSurface();
        }
        Notebook notebook = bench.notebook();
        notebook.set(notebook.length("Side of a grid cell", surface.cell()));
        notebook.measured(
                count("Triangles", surface.mesh().triangleCount()),
                notebook.area("Measured surface", surface.measuredArea()),
                share("Filled surface", surface.filledShare()),
                count("Holes filled", surface.holesFilled()),
                notebook.area("Largest hole filled", surface.largestHoleArea()),
                count("Open rims", surface.openings()),
                count("Separate pieces", surface.pieces()),
                notebook.length("Half the points are within", surface.fit().median()),
                notebook.length("95% of the points are within", surface.fit().percentile95()));
        return surface;
    }

    private static BadInputException tooLittleSurface() {
        return new BadInputException("The scans hold too little surface to make a model from."
                + " Check that they were exported whole, and at full resolution.");
    }
}
