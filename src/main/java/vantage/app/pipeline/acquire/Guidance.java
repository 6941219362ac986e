package vantage.app.pipeline.acquire;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.Circumstances;
import vantage.app.capture.account.Comparison;
import vantage.app.capture.account.View;
import vantage.app.geometry.Layout;
import vantage.app.geometry.ScanPlacer;
import vantage.app.geometry.ScanPose;
import vantage.app.intake.Submission;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.report.CaptureStory;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.register.KnownPoses;
import vantage.engine.register.RegistrationSettings;
import vantage.engine.scan.Scan;
import vantage.engine.surface.Guide;
import vantage.engine.work.Progress;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Scanning;
import vantage.rules.processing.Processing;
import vantage.sensor.read.ScanFiles;

/** What a guided capture adds to the steps: the rig's word on each scan, the poses, and a guess at the rest. */
public record Guidance(CaptureAccount account, Bench bench) {
    private static final String BY_HAND = "The shape alone does not fix every scan, so they lie where the views that"
            + " were asked for put them. Check the model for doubled detail and blurred paint.";

    /** Empty for scans that were taken without guidance. */
    public static Optional<Guidance> of(Bench bench) {
        return accountOf(bench.submission(), bench.shelf()).map(account -> new Guidance(account, bench));
    }

    private static Optional<CaptureAccount> accountOf(Submission submission, Shelf shelf) {
        return Optional.ofNullable(submission.captureSha256())
                .map(sha256 -> shelf.openHandedOver("capture.json", Shelf.JSON, sha256))
                .map(file -> JsonMapper.shared().readValue(file, CaptureAccount.class));
    }

    /** The points of a scan without background and turntable. */
    public PointCloud objectIn(String scan, PointCloud raw) {
        return account.rig().objectIn(raw, account.placed(scan).rigFromCamera());
    }

    /** A rig's scans are in the camera's frame, so where the eye was need not be guessed. */
    public static Scan facingCamera(Scan cleaned) {
        PointCloud points = cleaned.points();
        PointCloud facing = points.flipped(point -> points.normal(point).dot(points.position(point)) > 0);
        return new Scan(facing, Vec3.ZERO, true, cleaned.spacing(), cleaned.noise());
    }

    /** What is known for a fact about who scanned, when and with what. */
    public static Scanning scanningOf(Submission submission, Shelf shelf) {
        Circumstances known =
                accountOf(submission, shelf).map(CaptureAccount::circumstances).orElse(null);
        String method = known != null && known.simulated() ? "simulated scanning of a computer model" : null;
        Circumstances.Place place = known == null ? null : known.place();
        return place == null
                ? new Scanning(method, null, null, null, null, null)
                : new Scanning(method, null, place.rig(), place.operator(), place.start(), place.end());
    }

    void noteViews() {
        Notebook notebook = bench.notebook();
        notebook.set(
                Notebook.share("Coverage asked for", account.limits().coverage()),
                Notebook.count("Most views", account.limits().mostViews()));
        notebook.measured(
                Notebook.count("Views taken", account.scanned().size()),
                Notebook.share("Estimated coverage", account.ending().coverage()));
        account.circumstances().told().forEach(notebook::decided);
        Stream.concat(account.views().stream().map(View::choice), Stream.of(account.ending()))
                .map(Choice::libraryState)
                .distinct()
                .forEach(state -> notebook.decided(new Decision(
                        "A capture names the library that it used",
                        "Library consulted",
                        "Its catalogue had the SHA-256 " + state + ".")));
        int number = 0;
        for (View view : account.views()) {
            number++;
            noteChoice("View " + number + ": ", view.choice());
            Decision ruling = view.ruling();
            if (ruling != null && !view.accepted()) {
                notebook.decided(new Decision(
                        ruling.rule(),
                        ruling.outcome() + ": view " + number,
                        ruling.reason(),
                        null,
                        ruling.confidential()));
            }
        }
        noteChoice("", account.ending());
        if (!account.targetMet()) {
            // Whoever could be asked has already chosen to finish short.
            notebook.mention("The capture missed its target. "
                    + account.ending().decision().reason());
        }
    }

    /**
     * Starts from the poses that the capture found, and keeps their frame. A scanner that was set by hand may have been
     * several degrees out, which a round pot hides from a local fit, so its scans are first matched afresh.
     */
    public Layout place(List<Scan> cleaned, List<String> names, Processing settings, Progress progress) {
        List<Pose> known = names.stream()
                .map(name -> account.placed(name).objectFromCamera())
                .toList();
        if (!account.posesGiven()) {
            List<ScanPose> matched = new ScanPlacer(bench.workers())
                    .place(cleaned, settings, progress)
                    .poses();
            if (matched.stream().allMatch(pose -> pose.modelFromScan() != null)) {
                return withFirstAt(known.get(0), matched);
            }
            bench.notebook().worry(BY_HAND);
        }
        double voxel = settings.matching().value().voxel();
        List<Pose> settled =
                voxel > 0 ? KnownPoses.refine(cleaned, known, new RegistrationSettings(voxel), bench.workers()) : known;
        return new Layout(IntStream.range(0, names.size())
                .mapToObj(scan -> new ScanPose(settled.get(scan), false, null, account.admissionOf(names.get(scan))))
                .toList());
    }

    public boolean hasGuess() {
        return account.guessed().sha256() != null;
    }

    /** The best guess at what was not measured. Its use is noted, with the library models that informed it. */
    public Guide guessedRest() {
        CaptureAccount.Guessed guessed = account.guessed();
        if (guessed.sha256() == null) {
            return Guide.NONE;
        }
        boolean fromLibrary = !guessed.models().isEmpty();
        var completed = new Decision(
                "What no view reached follows the best guess",
                "Completed from "
                        + (fromLibrary
                                ? "similar objects in the library"
                                : "the object's own shape, with no library model"),
                "Where nothing was measured, the surface follows the guess that best foretold the scans, and is marked as filled.");
        bench.notebook()
                .decided(
                        fromLibrary
                                ? completed.confiding(
                                        "The library models were: " + String.join(", ", guessed.models()) + ".")
                                : completed);
        String name = "best-guess.ply";
        return new Guide(
                ScanFiles.read(bench.shelf().openHandedOver(name, Shelf.PLY, guessed.sha256()), name)
                        .points(),
                guessed.spacing());
    }

    /** The lighter copy of the surface stands in for the object. The views that were saved are noted. */
    public CaptureStory story(Mesh simplified) {
        Comparison comparison = account.comparison(simplified, bench.workers());
        bench.notebook()
                .measured(
                        Notebook.count(Comparison.GUIDED, comparison.guided().size()),
                        Notebook.count(Comparison.EVEN_SPREAD, comparison.evenSpreadViews()));
        return new CaptureStory(account, comparison);
    }

    private static Layout withFirstAt(Pose objectFromFirst, List<ScanPose> placed) {
        Pose objectFromModel = objectFromFirst.times(
                Objects.requireNonNull(placed.get(0).modelFromScan()).inverse());
        return new Layout(placed.stream()
                .map(pose -> new ScanPose(
                        objectFromModel.times(Objects.requireNonNull(pose.modelFromScan())),
                        pose.insideOut(),
                        pose.fit(),
                        pose.decision()))
                .toList());
    }

    private void noteChoice(String prefix, Choice choice) {
        Decision why = choice.decision();
        bench.notebook().decided(new Decision(why.rule(), prefix + why.outcome(), why.reason()));
    }
}
