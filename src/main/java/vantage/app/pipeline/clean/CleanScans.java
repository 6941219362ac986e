package vantage.app.pipeline.clean;

import static vantage.app.pipeline.bench.Notebook.count;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import vantage.app.BadInputException;
import vantage.app.geometry.Prepared;
import vantage.app.geometry.ScanPlacer;
import vantage.app.pipeline.acquire.AcquireScans;
import vantage.app.pipeline.acquire.Guidance;
import vantage.app.pipeline.acquire.Tracks;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.engine.clean.Cleaned;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.scan.Scan;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Figure;
import vantage.rules.HousePolicy;
import vantage.rules.processing.Processing;
import vantage.rules.processing.ProcessingPolicy;

/** Step 3: makes a working copy of each scan, without its scenery and stray points, and with normals. */
public final class CleanScans implements Work {
    private static final String NO_SURFACE = "Its points are too few or too scattered to form a surface."
            + " Check that it was exported whole, and at full resolution.";

    @Override
    public long memoryBytes(History history) {
        return Appetite.forScans(history);
    }

    @Override
    public void run(Bench bench) {
        run(bench, bench.shelf()::points);
    }

    /** Takes each original's points from {@code pointsOf}, for scans that were cleaned in other software. */
    public void run(Bench bench, Function<DigitalFile, PointCloud> pointsOf) {
        Shelf shelf = bench.shelf();
        Notebook notebook = bench.notebook();
        List<DigitalFile> originals = bench.history().scansInUse();
        Prepared prepared = prepare(originals, pointsOf, bench);
        List<Cleaned> cleaned = prepared.cleaned();
        Optional<Tracks> tracks = Tracks.of(bench);
        boolean guided = bench.submission().captureSha256() != null;
        SceneNotes.write(originals.stream().map(DigitalFile::name).toList(), prepared.flats(), notebook);

        List<CleanedScans.Entry> kept = new ArrayList<>();
        for (int index = 0; index < originals.size(); index++) {
            String name = originals.get(index).name();
            Scan own = cleaned.get(index).scan();
            Scan scan = tracks.map(each -> each.asSeen(own)).orElse(own);
            if (scan.points().size() == 0) {
                notebook.leaveOut(name, NO_SURFACE);
            } else {
                notebook.measuredOf(
                        name,
                        notebook.length("Noise", scan.noise()),
                        count("Points kept", scan.points().size()));
                kept.add(CleanedScans.Entry.store(
                        name,
                        guided ? Guidance.facingCamera(scan) : scan,
                        tracks.flatMap(each -> each.tableUp(name))
                                .orElse(prepared.tableUp(index).orElse(null)),
                        shelf));
            }
        }
        if (kept.isEmpty()) {
            throw new BadInputException("No model can be made, since no scan holds a surface. "
                    + originals.get(0).name() + ": " + NO_SURFACE);
        }
        shelf.putFacts(CleanedScans.FACTS, new CleanedScans(kept, prepared.settings()));
        notebook.set(count(
                "Neighbours for each normal",
                prepared.settings().smoothing().value().neighbours()));
        notebook.measured(
                total("Points kept", cleaned, result -> result.scan().points().size()),
                total("Outliers removed", cleaned, Cleaned::outliers),
                total("Points in edge spikes removed", cleaned, Cleaned::spikes),
                total("Points in islands removed", cleaned, Cleaned::islands));
    }

    /** A rig knows where its own turntable is, so its scans are not searched for one. */
    private static Prepared prepare(
            List<DigitalFile> originals, Function<DigitalFile, PointCloud> pointsOf, Bench bench) {
        Processing settings = bench.shelf().facts(AcquireScans.SETTINGS);
        Optional<Guidance> guidance = Guidance.of(bench);
        if (guidance.isEmpty() && !bench.submission().description().keepsScenery()) {
            double millimetresPerUnit = bench.submission().units().toMillimetres(1);
            return Prepared.of(
                    originals.size(),
                    scan -> searchable(pointsOf.apply(originals.get(scan)), settings),
                    settings,
                    millimetresPerUnit,
                    bench.workers(),
                    bench.progress());
        }
        var placer = new ScanPlacer(bench.workers());
        List<Cleaned> cleaned = bench.map(originals, original -> {
            PointCloud raw = pointsOf.apply(original);
            return placer.clean(
                    guidance.map(rig -> rig.objectIn(original.name(), raw)).orElse(raw), settings);
        });
        return new Prepared(cleaned, Collections.nCopies(cleaned.size(), List.of()), settings);
    }

    /** A huge scan is first thinned half way to its working spacing. */
    private static PointCloud searchable(PointCloud raw, Processing settings) {
        double spacing = settings.thinning().value().finestSpacing();
        return HousePolicy.over(ProcessingPolicy.STANDARD).isTooLargeToSearch(raw.size()) && spacing > 0
                ? VoxelGrid.thin(raw, spacing / 2)
                : raw;
    }

    private static Figure total(String label, List<Cleaned> cleaned, ToLongFunction<Cleaned> points) {
        return count(label, cleaned.stream().mapToLong(points).sum());
    }
}
