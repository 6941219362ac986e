package vantage.app.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.register.Hints;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.processing.Processing;

/** Raw scans taken through clearing, cleaning and placing by the product's own rules, beside their true poses. */
record Trial(Prepared prepared, Layout layout, List<Pose> solidFromScan) {
    static final Workers WORKERS = new Workers(2);

    /** In millimetres, and about 0.7% of an object's diagonal. Paint is matched to about a point spacing. */
    private static final double RIGHT_WITHIN = Solid.SPACING;

    static Trial of(Solid solid, List<Pose> views) {
        return of(solid.scans(views), views, Hints.NONE);
    }

    static Trial of(List<PointCloud> raw, List<Pose> solidFromScan, Hints hints) {
        Prepared prepared = prepare(raw, 1);
        return new Trial(
                prepared,
                new ScanPlacer(WORKERS).place(prepared.scans(), hints, prepared.settings(), Progress.UNHEARD),
                solidFromScan);
    }

    static Prepared prepare(List<PointCloud> raw, double millimetresPerUnit) {
        Processing settings =
                ScanPlacer.chooseSettings(raw.stream().map(Survey::of).toList());
        return Prepared.of(raw.size(), raw::get, settings, millimetresPerUnit, WORKERS, Progress.UNHEARD);
    }

    /** A letter for each scan: R if it is right beside the first that was placed, W if wrong, and a dot if left out. */
    String tally() {
        return IntStream.range(0, solidFromScan.size())
                .mapToObj(scan ->
                        layout.poses().get(scan).modelFromScan() == null ? "." : error(scan) < RIGHT_WITHIN ? "R" : "W")
                .collect(Collectors.joining());
    }

    List<String> reasons() {
        return layout.poses().stream().map(pose -> pose.decision().reason()).toList();
    }

    List<Scan> placed() {
        return layout.inModelFrame(prepared.scans());
    }

    Pose solidFromModel() {
        int first = IntStream.range(0, solidFromScan.size())
                .filter(scan -> layout.poses().get(scan).modelFromScan() != null)
                .findFirst()
                .orElseThrow();
        return solidFromScan.get(first);
    }

    double error(int scan) {
        Pose found = solidFromModel()
                .times(Objects.requireNonNull(layout.poses().get(scan).modelFromScan()));
        PointCloud probes = prepared.scans().get(scan).points().sample(50);
        return Quantiles.median(
                probes.size(),
                point -> found.apply(probes.position(point))
                        .distanceTo(solidFromScan.get(scan).apply(probes.position(point))));
    }

    @Override
    public String toString() {
        return IntStream.range(0, solidFromScan.size())
                .mapToObj(scan -> layout.poses().get(scan).decision().rule() + " "
                        + layout.poses().get(scan).fit()
                        + (layout.poses().get(scan).modelFromScan() == null ? "" : " off by " + error(scan)))
                .collect(Collectors.joining("\n"));
    }

    void assertTally(String pattern) {
        assertThat(tally()).as(this::toString).matches(pattern);
    }
}
