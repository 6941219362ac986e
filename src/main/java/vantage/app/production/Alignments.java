package vantage.app.production;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.pipeline.Attempt;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.Steps;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.Corrections.Drop;
import vantage.app.pipeline.bench.Corrections.HandBack;
import vantage.app.pipeline.bench.Corrections.Pick;
import vantage.app.pipeline.bench.Corrections.Signature;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Placing;
import vantage.app.production.Deed.Kind;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.register.PointPairs;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.processes.Standing;
import vantage.processes.Workflow;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.rules.picks.PickRules;
import vantage.rules.picks.Triangle;

/** The ways in which a technician settles a doubtful alignment. Scanning again is the {@link ScanDesk}'s. */
@Component
public final class Alignments {
    private static final int PAIRS = 3;

    private final Production production;
    private final Ledger ledger;
    private final Steps steps;
    private final Workflow workflow;
    private final Workers workers;

    /** What became of a scan. */
    public enum Fate {
        PLACED,
        /** It has a surface, and no sure place. */
        UNPLACED,
        /** It is a copy of another, or holds no surface. */
        UNUSABLE,
        DROPPED
    }

    /**
     * One scan.
     *
     * @param reason why it is not in the model
     * @param picked whether a person's points were tried for it
     */
    public record Member(String name, Fate fate, @Nullable String reason, boolean picked) {}

    /**
     * The alignment as it stands.
     *
     * @param scans empty until they have been registered
     * @param doubts those that are not about one scan
     */
    public record Alignment(List<Member> scans, List<String> doubts) {
        /** The unplaced scan of this name, or else the first. */
        public Optional<Member> toAlign(String name) {
            return scans.stream()
                    .filter(scan -> scan.fate() == Fate.UNPLACED)
                    .max(Comparator.comparing(scan -> scan.name().equals(name)));
        }
    }

    /** One spot, in the scan's own frame and in the model's. */
    public record Pair(Vec3 onScan, Vec3 onModel) {}

    Alignments(Production production, Ledger ledger, Steps steps, Workflow workflow, Workers workers) {
        this.production = production;
        this.ledger = ledger;
        this.steps = steps;
        this.workflow = workflow;
        this.workers = workers;
    }

    public Alignment of(Entry object) {
        Attempt attempt = object.status().hasScans() ? attempt(object) : null;
        if (attempt == null
                || !attempt.isScanned()
                || attempt.history().receiptOf(Stage.REGISTER).isEmpty()) {
            return new Alignment(List.of(), List.of());
        }
        History history = attempt.history();
        List<String> cleaned = attempt.cleaned();
        return new Alignment(
                history.scans().stream()
                        .map(scan -> member(scan, cleaned, history))
                        .toList(),
                attempt.doubts());
    }

    /** The scans that are in the model. */
    public Sketch model(Entry object) {
        Attempt attempt = attempt(object);
        Map<String, Placing> placings = placings(attempt);
        return Sketch.of(attempt.cleaned().stream()
                .filter(placings::containsKey)
                .map(name -> Objects.requireNonNull(placings.get(name))
                        .place(Sketch.thinned(attempt.scan(name), Sketch.MOST_POINTS / placings.size())))
                .toList());
    }

    public Sketch scan(Entry object, String name) {
        return Sketch.of(List.of(Sketch.thinned(cleaned(attempt(object), name), Sketch.MOST_POINTS)));
    }

    /** Has the scans registered again, with the pose that these pairs suggest as one more start. */
    public void pick(Entry object, String name, List<Pair> pairs, String who) {
        Attempt attempt = attempt(object);
        Map<String, Placing> placings = placings(attempt);
        Pose modelFromScan = poseFrom(pairs, cleaned(attempt, name));
        Map.Entry<String, Placing> anchor = placings.entrySet().stream()
                .filter(other -> !other.getKey().equals(name))
                .map(other -> Map.entry(
                        other,
                        remoteness(
                                other.getValue()
                                        .place(attempt.scan(other.getKey()))
                                        .points(),
                                pairs)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow(() -> new BadInputException(
                        name + " is the only scan in the model, so there is nothing to align it with."))
                .getKey();
        var pick = new Pick(
                original(attempt.history(), name),
                original(attempt.history(), anchor.getKey()),
                anchor.getValue().modelFromScan().inverse().times(modelFromScan),
                Signature.now(who));
        String id = object.digitisation();
        production.rework(
                id,
                Stage.REGISTER,
                Deed.now(Kind.PICKED, who, name, ""),
                () -> ledger.correct(id, all -> all.with(pick)));
    }

    /** Makes the model without this scan. Its original is kept. */
    public void drop(Entry object, String name, String who) {
        History history = attempt(object).history();
        DigitalFile scan = original(history, name);
        if (of(object).scans().stream()
                .noneMatch(other ->
                        !other.name().equals(name) && (other.fate() == Fate.PLACED || other.fate() == Fate.UNPLACED))) {
            throw new BadInputException("Without " + name + " no scan would be left. Upload better scans instead.");
        }
        cleanAgain(
                object,
                history,
                Deed.now(Kind.DROPPED, who, name, ""),
                all -> all.with(new Drop(scan, Signature.now(who))));
    }

    public void restore(Entry object, String name, String who) {
        History history = attempt(object).history();
        DigitalFile scan = original(history, name);
        cleanAgain(object, history, Deed.now(Kind.RESTORED, who, name, ""), all -> all.restoring(scan));
    }

    /** Lets the surface go on as it is. Its doubts stay in the report, for the registrar. */
    public void accept(Entry object, String who) {
        String id = Production.scanned(object);
        production.act(id, at -> at.standing() == Standing.IN_DOUBT, Deed.now(Kind.ACCEPTED, who, "", ""), () -> {
            ledger.correct(id, all -> all.acceptedBy(Signature.now(who)));
            workflow.accept(id);
        });
    }

    /** Scans that were cleaned in other software stay so. */
    private void cleanAgain(Entry object, History history, Deed deed, UnaryOperator<Corrections> change) {
        String id = object.digitisation();
        Optional<HandBack> cleaned = history.corrections().handBackOf(Stage.CLEAN);
        production.rework(
                id,
                Stage.CLEAN,
                deed,
                () -> ledger.correct(
                        id, all -> change.apply(cleaned.map(all::with).orElse(all))));
    }

    private Attempt attempt(Entry object) {
        return steps.attempt(Production.scanned(object), workers);
    }

    private static Member member(SourceScan scan, List<String> cleaned, History history) {
        String name = scan.file().name();
        Fate fate = cleaned.contains(name) ? Fate.UNPLACED : Fate.UNUSABLE;
        if (scan.used() || history.isDropped(name)) {
            fate = scan.used() ? Fate.PLACED : Fate.DROPPED;
        }
        boolean picked = history.corrections().picks().stream()
                .anyMatch(pick -> pick.scan().equals(scan.file()));
        return new Member(name, fate, scan.leftOutBecause(), picked);
    }

    private static Pose poseFrom(List<Pair> pairs, Scan scan) {
        if (pairs.size() != PAIRS
                || pairs.stream()
                        .anyMatch(pair -> !Float.isFinite(
                                (float) (pair.onScan().length() + pair.onModel().length())))) {
            throw new BadInputException("Pick three points on the scan, and the same three on the model.");
        }
        PointPairs fit = PointPairs.between(
                pairs.stream().map(Pair::onScan).toList(),
                pairs.stream().map(Pair::onModel).toList());
        double size = scan.points().bounds().diagonal();
        Ruling<Acceptance> ruling = PickRules.STANDARD.judge(new Triangle(fit.breadth() / size, fit.miss() / size));
        if (ruling.value() != Acceptance.ACCEPTED) {
            throw new BadInputException(ruling.reason());
        }
        return fit.toFromFrom();
    }

    /** How far, in all, the picked spots are from a placed scan. */
    private static double remoteness(PointCloud placed, List<Pair> pairs) {
        PointCloud sample = placed.sample(Sketch.MOST_POINTS);
        return pairs.stream()
                .mapToDouble(pair -> IntStream.range(0, sample.size())
                        .mapToDouble(point -> sample.position(point).distanceTo(pair.onModel()))
                        .min()
                        .orElseThrow())
                .sum();
    }

    private static Map<String, Placing> placings(Attempt attempt) {
        Map<String, Placing> placings = attempt.placings();
        if (placings.isEmpty()) {
            throw new BadInputException("The scans of this object have not been aligned yet.");
        }
        return placings;
    }

    private static Scan cleaned(Attempt attempt, String name) {
        if (!attempt.cleaned().contains(name)) {
            throw new BadInputException("This object has no scan called " + name + " that could be aligned.");
        }
        return attempt.scan(name);
    }

    private static DigitalFile original(History history, String name) {
        return history.scans().stream()
                .map(SourceScan::file)
                .filter(file -> file.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("This object has no scan called " + name + "."));
    }
}
