package vantage.app.pipeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import vantage.app.geometry.Layout;
import vantage.app.geometry.ScanPose;
import vantage.app.pipeline.Corrections.HandBack;
import vantage.app.storage.Receipt.Concern;
import vantage.engine.math.Pose;
import vantage.engine.register.Upright;
import vantage.engine.scan.Scan;
import vantage.ontology.account.Stage;
import vantage.rules.surface.Extent;

/** The working files of a digitisation as they stand, for a person who corrects it. Nothing here changes them. */
public final class Attempt {
    private final Bench bench;

    /** Where a cleaned scan lies in the model, and whether cleaning took its inside for its outside. */
    public record Placing(Pose modelFromScan, boolean insideOut) {
        public static final Placing AS_IT_LIES = new Placing(Pose.IDENTITY, false);

        public Scan place(Scan cleaned) {
            return (insideOut ? cleaned.insideOut() : cleaned).moved(modelFromScan);
        }

        public Placing movedBy(Pose motion) {
            return new Placing(motion.times(modelFromScan), insideOut);
        }
    }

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
                        && !bench.submission().finishedMesh();
            case REGISTER -> history().receiptOf(Stage.CLEAN).isPresent();
            case SIMPLIFY -> history().find(Results.MASTER).isPresent();
            case TEXTURE -> history().receiptOf(Stage.SIMPLIFY).isPresent();
            default -> false;
        };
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

    /** What the steps up to the merging found doubtful, other than a scan. They must have run. */
    public List<String> doubts() {
        boolean partial = bench.shelf().facts(RegisterAndMerge.MERGED).extent() == Extent.PARTIAL;
        return Stream.concat(
                        history()
                                .before(Stage.SIMPLIFY)
                                .concerns()
                                .filter(concern -> concern.scan() == null)
                                .map(Concern::sentence),
                        Stream.of(ConformToStandards.PARTIAL).filter(sentence -> partial))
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
