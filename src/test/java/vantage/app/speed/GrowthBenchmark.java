package vantage.app.speed;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import vantage.app.geometry.Prepared;
import vantage.app.geometry.ScanPlacer;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.simplify.Simplifier;
import vantage.engine.surface.Closure;
import vantage.engine.surface.Fusion;
import vantage.engine.surface.FusionSettings;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;
import vantage.sensor.simulate.Vessel;

/**
 * Cleans, registers, fuses and simplifies simulated scans of a jug, then ten times the points, then ten times the scans.
 * It runs warm and without the engines' start, whose fixed cost would flatter the ratios. Memory is the most that stays in
 * use after a collection, scans included, in a second run that is collected over and over.
 */
public final class GrowthBenchmark {
    private static final int SCANS = 12;
    private static final int PIXELS = 400;
    private static final double GOLDEN_TURN = Math.PI * (3 - Math.sqrt(5));

    private record Cost(long points, int placed, double seconds, double megabytes) {}

    private GrowthBenchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        try (Workers workers = Workers.onEveryCore()) {
            model(scans(SCANS, PIXELS, workers), workers);
            Cost base = cost(SCANS, PIXELS, workers);
            print(SCANS, base, base);
            print(SCANS, cost(SCANS, (int) Math.round(PIXELS * Math.sqrt(10)), workers), base);
            print(10 * SCANS, cost(10 * SCANS, PIXELS, workers), base);
        }
    }

    private static void print(int scans, Cost cost, Cost base) {
        System.out.printf(
                Locale.ROOT,
                "%3d scans, %3d placed, %,10d points: %5.1f s (%4.1f times), %4.0f MB (%4.1f times)%n",
                scans,
                cost.placed(),
                cost.points(),
                cost.seconds(),
                cost.seconds() / base.seconds(),
                cost.megabytes(),
                cost.megabytes() / base.megabytes());
    }

    private static Cost cost(int count, int pixels, Workers workers) throws InterruptedException {
        long idle = bytesInUse();
        List<PointCloud> scans = scans(count, pixels, workers);
        long start = System.nanoTime();
        int placed = model(scans, workers);
        long nanoseconds = System.nanoTime() - start;

        long most = 0;
        for (var again = CompletableFuture.runAsync(() -> model(scans, workers)); !again.isDone(); ) {
            most = Math.max(most, bytesInUse());
            Thread.sleep(nanoseconds / 1_000_000 / 60);
        }
        return new Cost(
                scans.stream().mapToLong(PointCloud::size).sum(), placed, nanoseconds / 1e9, (most - idle) / 1e6);
    }

    private static long bytesInUse() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** Returns how many scans were placed. */
    private static int model(List<PointCloud> raw, Workers workers) {
        var settings = ScanPlacer.chooseSettings(workers.map(raw.size(), scan -> Survey.of(raw.get(scan))));
        Prepared prepared = Prepared.of(raw.size(), raw::get, settings, 1, workers, Progress.UNHEARD);
        List<Scan> placed = new ScanPlacer(workers)
                .place(prepared.scans(), prepared.settings(), Progress.UNHEARD)
                .inModelFrame(prepared.scans());
        var surface = Fusion.fuse(placed, FusionSettings.suitedTo(placed, Closure.SOLID), workers, Progress.UNHEARD);
        Simplifier.simplify(surface.mesh(), 50_000, workers, Progress.UNHEARD);
        return placed.size();
    }

    /** In no order that a turntable would give, and with no poses. */
    private static List<PointCloud> scans(int count, int pixels, Workers workers) {
        var scanner = new RangeScanner(
                Vessel.generate(1), new Optics(pixels, pixels, 2 * pixels, 65, new Vec3(70, 0, 0), 0.03, 0.001));
        Vec3 target = new Vec3(10, 0, 88);
        return IntStream.range(0, count)
                .mapToObj(view -> {
                    var away = new Vec3(460, 0, -120 + 360.0 * view / count);
                    Vec3 eye = target.plus(
                            Pose.rotation(Vec3.Z, view * GOLDEN_TURN).rotate(away));
                    return scanner.scan(Pose.looking(eye, target, Vec3.Z), view, workers);
                })
                .toList();
    }
}
