package vantage.app.pipeline.acquire;

import static vantage.app.pipeline.bench.Notebook.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import vantage.app.geometry.ScanPlacer;
import vantage.app.intake.Remark;
import vantage.app.intake.Starts;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Twins;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Work;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.ontology.account.Decision;
import vantage.rules.processing.Processing;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.PoseFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.StatedPose;

/** Step 2: stores the originals, and lets their size and spacing choose the settings. No later step sees the user's folder. */
public final class AcquireScans implements Work {
    public static final Facts<Processing> SETTINGS = new Facts<>("settings.json", Processing.class);

    record Acquired(String name, String sha256, Survey survey, StatedPose stated) {}

    @Override
    public void run(Bench bench) {
        Submission submission = bench.submission();
        Optional<Guidance> guidance = Guidance.of(bench);
        guidance.ifPresent(Guidance::noteViews);
        noteRemarks(submission.remarks(), bench.notebook());
        List<Source> companions = submission.companions().stream()
                .map(bench.shelf()::keepCompanion)
                .toList();
        Solution cameras =
                submission.branch().route() == null ? SolveCameras.NONE : SolveCameras.forColour(companions, bench);
        if (submission.finishedMesh()) {
            FinishedMesh.acquire(cameras, bench);
            return;
        }
        List<Acquired> scans = submission.holdsFrames()
                ? AcquireFrames.acquire(companions, bench)
                : acquireAll(companions, guidance, bench);
        Processing settings = ScanPlacer.chooseSettings(noteScans(scans, bench.notebook()));
        settings.rulings().forEach(bench.notebook()::decided);
        bench.shelf().putFacts(SETTINGS, settings);
        keepStatedPoses(scans, bench);
    }

    private static List<Acquired> acquireAll(List<Source> companions, Optional<Guidance> guidance, Bench bench) {
        Submission submission = bench.submission();
        Starts starts = Starts.read(
                companions.stream()
                        .filter(file -> PoseFiles.isPoseFile(file.name()))
                        .toList(),
                submission.scanFiles().stream().map(SubmittedScan::name).toList(),
                alreadyRemarked -> {});
        return bench.map(submission.scanFiles(), file -> acquire(file, starts, guidance, bench)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<Acquired> acquire(SubmittedScan file, Starts starts, Optional<Guidance> guidance, Bench bench) {
        List<Acquired> scans = new ArrayList<>();
        bench.shelf().keepOriginal(file, (scan, stored) -> {
            PointCloud object = guidance.map(rig -> rig.objectIn(scan.name(), scan.points()))
                    .orElse(scan.points());
            scans.add(new Acquired(scan.name(), stored.sha256(), Survey.of(object), starts.of(file.name(), scan)));
        });
        return scans;
    }

    /** Gives the surveys of those that are no copy of another. */
    private static List<Survey> noteScans(List<Acquired> scans, Notebook notebook) {
        var twins = new Twins(scans.stream().map(Acquired::sha256).toList());
        List<Survey> distinct = new ArrayList<>();
        for (int index = 0; index < scans.size(); index++) {
            Acquired scan = scans.get(index);
            notebook.measuredOf(scan.name, notebook.length("Spacing", scan.survey.spacing()));
            if (twins.isCopy(index)) {
                notebook.leaveOut(scan.name, Twins.copyOf(scans.get(twins.originalOf(index)).name));
            } else {
                distinct.add(scan.survey);
            }
        }
        notebook.measured(
                count("Scans stored", scans.size()),
                count("Points", distinct.stream().mapToLong(Survey::points).sum()));
        return distinct;
    }

    private static void keepStatedPoses(List<Acquired> scans, Bench bench) {
        Map<String, StatedPose> stated = new TreeMap<>();
        scans.stream()
                .filter(scan -> !scan.stated.equals(StatedPose.NONE))
                .forEach(scan -> stated.put(scan.name, scan.stated));
        if (!stated.isEmpty()) {
            bench.notebook().measured(count("Scans that came with a pose or an angle", stated.size()));
        }
        bench.shelf().putFacts(StatedPoses.FACTS, new StatedPoses(stated));
    }

    static void noteRemarks(List<Remark> remarks, Notebook notebook) {
        for (Remark remark : remarks) {
            if (remark.worrying()) {
                notebook.worry(remark.sentence());
            } else {
                notebook.decided(
                        new Decision("Only scans are read", "Other files passed over", "Not every file was of use.")
                                .confiding(remark.sentence()));
            }
        }
    }
}
