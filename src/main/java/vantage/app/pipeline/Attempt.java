package vantage.app.pipeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.geometry.Layout;
import vantage.app.geometry.Resized;
import vantage.app.geometry.ScanPose;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.pipeline.acquire.Scale;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Corrections.HandBack;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Placing;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.clean.CleanedScans;
import vantage.app.pipeline.clean.OneView;
import vantage.app.pipeline.conform.ConformToStandards;
import vantage.app.pipeline.elsewhere.HandedBack;
import vantage.app.pipeline.merge.RegisterAndMerge;
import vantage.app.pipeline.texture.TextureModel;
import vantage.app.storage.Receipt.Concern;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.register.Upright;
import vantage.engine.scan.Scan;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;
import vantage.rules.surface.Extent;
import vantage.sensor.photo.PhotoFile;

/** The working files of a digitisation as they stand, for a person who corrects it. Nothing here changes them. */
public final class Attempt {
    private final Bench bench;

    Attempt(Bench bench) {
        this.bench = bench;
    }

    /** The rotation that stands some scans of one frame upright. */
    public static Pose uprightOf(List<Scan> scans) {
        return Upright.uprightFromModel(
                scans, scans.stream().map(scan -> Pose.IDENTITY).toList());
    }

    public History history() {
        return bench.history();
    }

    /** Whether the step is one that other software can do, and what it starts from is there. */
    public boolean canHandBack(Stage stage) {
        return switch (stage) {
            case CLEAN ->
                history().receiptOf(Stage.ACQUIRE).isPresent()
                        && !bench.submission().finishedMesh()
                        && isScanned();
            case REGISTER -> history().receiptOf(Stage.CLEAN).isPresent() && isScanned();
            case SIMPLIFY -> history().find(Results.MASTER).isPresent();
            case TEXTURE -> history().receiptOf(Stage.SIMPLIFY).isPresent();
            default -> false;
        };
    }

    /** Whether the shape comes from scans or a mesh, and not from photographs. */
    public boolean isScanned() {
        return !bench.submission().branch().isPhotographic();
    }

    public Submission submission() {
        return bench.submission();
    }

    /** One of the stored photographs. */
    public PhotoFile photograph(DigitalFile file) {
        return PhotoFile.of(bench.shelf().source(file));
    }

    public Mesh master() {
        return bench.shelf().mesh(Results.MASTER);
    }

    /** The rotation that stands the master upright, as far as that is known yet. */
    public Pose uprightFromMaster() {
        return history()
                .find(RegisterAndMerge.MERGED.name())
                .map(stored -> bench.shelf().facts(RegisterAndMerge.MERGED).uprightFromModel())
                .or(() -> SolveCameras.uprightFromModel(bench))
                .orElse(Pose.IDENTITY);
    }

    /** Takes a point of the web model to the master, scale and all; empty until step 6 has used photographs. */
    public Optional<Pose> masterFromWebModel() {
        return history()
                .find(TextureModel.MASTER_FROM_WEB.name())
                .map(stored -> bench.shelf().facts(TextureModel.MASTER_FROM_WEB));
    }

    /** A point of the master, where it lay before a known distance scaled it. */
    public Vec3 unscaled(Vec3 onMaster) {
        return onMaster.times(1 / Scale.factorOf(bench));
    }

    /** Throws a {@link BadInputException} if a step would refuse this known distance between two points. */
    public void rehearseScale(Description known) {
        double distance = known.millimetres(Key.SCALE_DISTANCE)
                .orElseThrow(() -> new BadInputException("Type the distance between the two points."));
        Scale.measure(
                known, distance, Scale.sampleOf(Resized.of(master(), 1 / Scale.factorOf(bench))), SolveCameras.NONE);
    }

    public List<DigitalFile> byProducts() {
        return Results.BY_PRODUCTS.stream()
                .flatMap(name -> history().find(name).stream())
                .toList();
    }

    /** The names of the scans that came through cleaning. */
    public List<String> cleaned() {
        return history().receiptOf(Stage.CLEAN).isEmpty()
                ? List.of()
                : bench.shelf().facts(CleanedScans.FACTS).names();
    }

    /** One of the {@link #cleaned} scans, in its own frame. */
    public Scan scan(String name) {
        CleanedScans all = bench.shelf().facts(CleanedScans.FACTS);
        List<CleanedScans.Entry> only =
                all.scans().stream().filter(entry -> entry.name().equals(name)).toList();
        return new CleanedScans(only, all.settings()).load(bench).get(0);
    }

    /** Of the scans that are in the model, by name. */
    public Map<String, Placing> placings() {
        Map<String, Placing> placings = new HashMap<>();
        if (history().receiptOf(Stage.REGISTER).isPresent()) {
            Layout layout = bench.shelf().facts(RegisterAndMerge.MERGED).layout();
            List<String> names = cleaned();
            for (int scan = 0; scan < names.size(); scan++) {
                ScanPose pose = layout.poses().get(scan);
                if (pose.modelFromScan() != null) {
                    placings.put(names.get(scan), new Placing(pose.modelFromScan(), pose.insideOut()));
                }
            }
        }
        return placings;
    }

    /** What the steps up to the merging found doubtful, other than a scan. */
    public List<String> doubts() {
        boolean partial = history().receiptOf(Stage.REGISTER).isPresent()
                && bench.shelf().facts(RegisterAndMerge.MERGED).extent() == Extent.PARTIAL
                && history().find(OneView.FACTS.name()).isEmpty();
        return Stream.concat(
                        history()
                                .before(Stage.SIMPLIFY)
                                .concerns()
                                .filter(concern -> concern.scan() == null)
                                .map(Concern::sentence),
                        Stream.of(ConformToStandards.partial(bench.submission()))
                                .filter(sentence -> partial))
                .toList();
    }

    public StepInputs inputsOf(Stage stage) {
        return new StepInputs(this, bench.shelf(), stage);
    }

    /**
     * Runs the step as it would run with this result, and keeps no receipt.
     *
     * @throws vantage.app.BadInputException if the step would refuse it
     */
    public void rehearse(HandBack handBack) {
        HandedBack.run(handBack, bench);
    }
}
