package vantage.app.pipeline;

import static vantage.app.pipeline.Notebook.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vantage.app.geometry.ScanPlacer;
import vantage.app.intake.Remark;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Twins;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.ontology.account.Decision;
import vantage.rules.processing.Processing;

/** Step 2: stores the originals, and lets their size and spacing choose the settings. No later step sees the user's folder. */
final class AcquireScans implements Work {
    static final Facts<Processing> SETTINGS = new Facts<>("settings.json", Processing.class);

    @Override
    public void run(Bench bench) {
        List<SubmittedScan> scans = bench.submission().scans();
        Optional<Guidance> guidance = Guidance.of(bench);
        guidance.ifPresent(Guidance::noteViews);
        List<Survey> surveys = bench.map(scans, scan -> {
            PointCloud raw = bench.shelf().keepOriginal(scan);
            return Survey.of(guidance.map(rig -> rig.objectIn(scan.name(), raw)).orElse(raw));
        });
        Notebook notebook = bench.notebook();
        noteRemarks(bench.submission().remarks(), notebook);

        var twins = new Twins(scans.stream().map(SubmittedScan::sha256).toList());
        List<Survey> distinct = new ArrayList<>();
        for (int scan = 0; scan < scans.size(); scan++) {
            String name = scans.get(scan).name();
            notebook.measuredOf(
                    name, notebook.length("Spacing", surveys.get(scan).spacing()));
            if (twins.isCopy(scan)) {
                notebook.leaveOut(
                        name, Twins.copyOf(scans.get(twins.originalOf(scan)).name()));
            } else {
                distinct.add(surveys.get(scan));
            }
        }
        notebook.measured(
                count("Scans stored", scans.size()),
                count("Points", distinct.stream().mapToLong(Survey::points).sum()));

        Processing settings = ScanPlacer.chooseSettings(distinct);
        settings.rulings().forEach(notebook::decided);
        bench.shelf().putFacts(SETTINGS, settings);
        bench.shelf().putFacts(StatedPoses.FACTS, new StatedPoses(Map.of()));
    }

    private static void noteRemarks(List<Remark> remarks, Notebook notebook) {
        for (Remark remark : remarks) {
            if (remark.worrying()) {
                notebook.worry(remark.sentence());
            } else {
                notebook.decided(new Decision("Only scans are read", "Other files passed over", remark.sentence()));
            }
        }
    }
}
