package vantage.app.change;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.geometry.Resized;
import vantage.app.geometry.ScanPlacer;
import vantage.app.geometry.ScanPose;
import vantage.app.intake.Units;
import vantage.engine.change.Comparison;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;
import vantage.engine.simplify.Seams;
import vantage.engine.surface.Closure;
import vantage.engine.surface.Fusion;
import vantage.engine.surface.FusionSettings;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.change.ChangeRules;
import vantage.rules.change.Overlay;
import vantage.rules.processing.Processing;
import vantage.sensor.read.ScanFile;

/** Takes two files to their {@link Findings}. A file of points alone is given a surface first. */
public final class Comparer {
    private static final int PLACES_TO_MATCH = 60_000;

    private final Workers workers;
    private final ScanPlacer placer;

    /** The two could not be laid over each other surely. The message says why. */
    public static final class UnalignedException extends Exception {
        UnalignedException(String reason) {
            super(reason);
        }
    }

    public Comparer(Workers workers) {
        this.workers = workers;
        placer = new ScanPlacer(workers);
    }

    /**
     * Lays the later over the earlier, and measures.
     *
     * @param units of a file that states none; null if nobody said
     * @param sameFrame whether the two are known to lie roughly over each other already
     */
    public Findings compare(ScanFile earlier, ScanFile later, @Nullable Units units, boolean sameFrame)
            throws UnalignedException {
        if (earlier.isUnscaled() || later.isUnscaled()) {
            throw new BadInputException((earlier.isUnscaled() ? earlier : later).name()
                    + " is unscaled, so a change in it cannot be told from a difference in size."
                    + " Give its digitisation a known distance, then compare again.");
        }
        Units from = unitsOf(later, units);
        Units to = Optional.ofNullable(unitsOf(earlier, units)).orElse(from);
        double scale = from == null || to == null ? 1 : from.toMillimetres(1) / to.toMillimetres(1);
        Mesh before = surfaceOf(earlier);
        Mesh after = Resized.of(surfaceOf(later), scale);
        Comparison comparison =
                sameFrame ? new Comparison(before, after, Pose.IDENTITY, workers) : aligned(before, after);

        double level = ChangeRules.STANDARD.policy().deviations() * comparison.noise();
        double max = comparison.distance(1);
        int[] colours = Arrays.stream(comparison.losses(level))
                .mapToInt(loss -> Band.of(loss, level, max).colour())
                .toArray();
        return new Findings(
                comparison.beforeFromAfter(),
                scale,
                to == null ? null : to.symbol(),
                comparison.distance(0.5),
                max,
                level,
                comparison.comparedShare(),
                comparison.beyond(level),
                ChangeRules.STANDARD.judge(
                        new Overlay(comparison.comparedShare(), comparison.noise() / comparison.size())),
                before.withVertices(before.vertices().withColours(colours)));
    }

    private Comparison aligned(Mesh before, Mesh after) throws UnalignedException {
        List<PointCloud> places = Stream.of(before, after)
                .map(mesh -> AreaSample.of(mesh, PLACES_TO_MATCH).measured(mesh))
                .toList();
        Processing settings =
                ScanPlacer.chooseSettings(places.stream().map(Survey::of).toList());
        List<Scan> scans = places.stream()
                .map(cloud -> placer.clean(cloud, settings).scan())
                .toList();
        List<ScanPose> poses = placer.place(scans, settings, Progress.UNHEARD).poses();
        Pose modelFromBefore = poses.get(0).modelFromScan();
        Pose modelFromAfter = poses.get(1).modelFromScan();
        if (modelFromBefore == null || modelFromAfter == null) {
            throw new UnalignedException(
                    poses.get(modelFromBefore == null ? 0 : 1).decision().reason());
        }
        boolean opposed = poses.get(0).insideOut() != poses.get(1).insideOut();
        return new Comparison(
                before,
                opposed ? after.insideOut() : after,
                modelFromBefore.inverse().times(modelFromAfter),
                workers);
    }

    private Mesh surfaceOf(ScanFile file) {
        Mesh surface = file.triangleCount() > 0 ? outwards(Seams.joined(file.mesh())) : fused(file.points());
        if (surface.area() - surface.filledArea() <= 0) {
            throw new BadInputException(
                    file.name() + " holds no measured surface to compare. Check that it was exported whole.");
        }
        return surface;
    }

    private Mesh fused(PointCloud points) {
        List<Scan> scan = List.of(placer.clean(points, ScanPlacer.chooseSettings(List.of(Survey.of(points))))
                .scan());
        return scan.get(0).points().size() == 0
                ? new Mesh(points, new int[0])
                : Fusion.fuse(scan, FusionSettings.suitedTo(scan, Closure.PARTIAL), workers, Progress.UNHEARD)
                        .mesh();
    }

    /** A mesh that was saved inside out would turn every loss into a gain. Only one that goes round its object can tell. */
    private static Mesh outwards(Mesh mesh) {
        Vec3 centre = mesh.vertices().bounds().centre();
        Vec3 open = Vec3.ZERO;
        double volume = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            open = open.plus(mesh.areaVector(triangle));
            volume += mesh.areaVector(triangle)
                    .dot(mesh.vertices().position(mesh.corner(triangle, 0)).minus(centre));
        }
        return volume < 0 && ChangeRules.STANDARD.policy().goesRound(open.length() / mesh.area())
                ? mesh.insideOut()
                : mesh;
    }

    private static @Nullable Units unitsOf(ScanFile file, @Nullable Units otherwise) {
        return file.units() == null ? otherwise : Units.typedAs(file.units(), file.name());
    }
}
