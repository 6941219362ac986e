package vantage.app.geometry;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import vantage.engine.clean.Cleaned;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.processing.Processing;
import vantage.rules.scene.Company;

/**
 * The scans of one object, cleared of scenery and cleaned.
 *
 * @param flats for each scan, the flat surfaces that went or are in doubt
 * @param settings chosen anew if scenery went, since a table says nothing of the object's size
 */
public record Prepared(List<Cleaned> cleaned, List<List<ClearedScan.Judged>> flats, Processing settings) {
    private record First(
            List<ClearedScan.Judged> flats, @Nullable Cleaned cleaned) {}

    /** Scans without scenery are read once, and only as many are held uncleaned as there are workers. */
    public static Prepared of(
            int count,
            IntFunction<PointCloud> raw,
            Processing settings,
            double millimetresPerUnit,
            Workers workers,
            Progress progress) {
        var placer = new ScanPlacer(workers);
        var done = new AtomicInteger();
        List<First> first = workers.map(count, scan -> {
            ClearedScan cleared = ClearedScan.of(raw.apply(scan), millimetresPerUnit);
            var result = new First(
                    cleared.flats(), cleared.flats().isEmpty() ? placer.clean(cleared.points(), settings) : null);
            progress.reached((double) done.incrementAndGet() / count);
            return result;
        });
        List<List<ClearedScan.Judged>> flats = first.stream().map(First::flats).toList();
        if (flats.stream().allMatch(List::isEmpty)) {
            return new Prepared(
                    first.stream()
                            .map(scan -> Objects.requireNonNull(scan.cleaned()))
                            .toList(),
                    flats,
                    settings);
        }
        Company company = ClearedScan.companyOf(flats);
        List<ClearedScan> cleared =
                workers.map(count, scan -> ClearedScan.of(raw.apply(scan), millimetresPerUnit, company));
        Processing anew = ScanPlacer.chooseSettings(
                workers.map(count, scan -> Survey.of(cleared.get(scan).points())));
        return new Prepared(
                workers.map(count, scan -> placer.clean(cleared.get(scan).points(), anew)),
                cleared.stream().map(ClearedScan::flats).toList(),
                anew);
    }

    public List<Scan> scans() {
        return cleaned.stream().map(Cleaned::scan).toList();
    }

    /** Which way was up from the support that a scan shows, in its own frame. */
    public Optional<Vec3> tableUp(int scan) {
        return flats.get(scan).stream()
                .filter(flat -> flat.ruling().value().holdsTheObject())
                .map(ClearedScan.Judged::normal)
                .reduce((outer, inner) -> inner);
    }
}
