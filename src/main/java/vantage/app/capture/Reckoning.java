package vantage.app.capture;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.Circumstances;
import vantage.app.capture.account.View;
import vantage.app.geometry.Decisions;
import vantage.app.guide.Advice;
import vantage.app.guide.PlacedScan;
import vantage.app.guide.ViewGuide;
import vantage.app.intake.Description;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Units;
import vantage.app.library.Snapshot;
import vantage.app.storage.FileStore;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.predict.Completion;
import vantage.engine.predict.LibraryGuesser;
import vantage.engine.predict.Sketch;
import vantage.engine.view.Rig;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.capture.Admission;
import vantage.rules.capture.CaptureRules;
import vantage.rules.capture.Limits;
import vantage.rules.capture.Move;
import vantage.rules.capture.Refusal;
import vantage.sensor.rig.Greeting;
import vantage.sensor.write.PlyWriter;

/**
 * The computing of one capture, wherever it is asked for: a guide that is kept up with the journal. It holds nothing that
 * the journal cannot rebuild. For one thread at a time.
 */
public final class Reckoning {
    private final Rig rig;
    private final ScanStore scans;
    private final ViewGuide guide;
    private final String libraryState;
    private final boolean byHand;
    private final Pardon pardon;
    private int viewsTold;
    private int turningsTold;

    /** Of how many of the first views a refused scan, or a block, is forgotten. Their stops are open again. */
    public record Pardon(int refusals, int blocks) {}

    /** A person stood the object in another way, once so many views had been asked for. */
    public record Turning(int viewsBefore, String mount) {}

    /** {@code byHand} is whether a person sets each view. */
    public Reckoning(
            Greeting greeting, boolean byHand, FileStore store, Snapshot models, Pardon pardon, Workers workers) {
        this.byHand = byHand;
        this.pardon = pardon;
        rig = greeting.rig();
        scans = new ScanStore(store, greeting.units());
        guide = new ViewGuide(rig, Limits.STANDARD, new LibraryGuesser(models.index()), workers);
        libraryState = models.catalogue().state();
    }

    public Pardon pardon() {
        return pardon;
    }

    /** Tells the guide what it has not heard, up to a scan that is yet to be judged. */
    public void catchUp(List<View> views, List<Turning> turnings) {
        while (true) {
            if (turningsTold < turnings.size() && turnings.get(turningsTold).viewsBefore() <= viewsTold) {
                guide.turned(turnings.get(turningsTold++).mount());
            } else if (viewsTold < views.size() && views.get(viewsTold).ruling() != null) {
                tell(views.get(viewsTold));
                viewsTold++;
            } else {
                return;
            }
        }
    }

    /** The rules' next move after these views, of which the guide has been told. Asking changes nothing. */
    public Choice choose(List<View> views, Limits limits) {
        guide.limit(limits);
        Advice advice = guide.advise();
        Ruling<Move> move = refusalByHand(views)
                .map(refusal -> CaptureRules.STANDARD.after(refusal, advice.move()))
                .orElse(advice.move());
        return new Choice(move.value(), Decisions.of(move), advice.coverage(), advice.beliefs(), libraryState);
    }

    /**
     * Has the latest scan judged, and notes the ruling in the journal.
     *
     * @param atHand its points, if they need not be read again
     */
    public void place(Journal journal, @Nullable PointCloud atHand) {
        View view = journal.latest();
        View.StoredScan scan = Objects.requireNonNull(view.scan());
        PointCloud points = Objects.requireNonNullElseGet(atHand, () -> scans.points(scan));
        Ruling<Admission> ruling = add(view.stop(), points, scan.roughRigFromCamera());
        viewsTold++;
        journal.judgedLatest(ruling.value() == Admission.ACCEPTED, Decisions.of(ruling));
    }

    public Sketch sketch(Move move) {
        return guide.sketch(move);
    }

    /** Of a capture that has ended with a scan placed. */
    public CaptureAccount account(Journal journal, Limits limits, Circumstances circumstances) {
        List<View> accepted = journal.accepted();
        List<CaptureAccount.Placed> placed = new ArrayList<>();
        for (PlacedScan found : guide.placedScans()) {
            View.StoredScan scan =
                    Objects.requireNonNull(accepted.get(placed.size()).scan());
            placed.add(new CaptureAccount.Placed(
                    scan.name(), found.stop(), found.rigFromCamera(), found.objectFromCamera()));
        }
        Completion rest = guide.completion();
        String points = rest.surface().size() == 0
                ? null
                : scans.files().put(out -> PlyWriter.write(rest.surface(), out)).sha256();
        var guessed = new CaptureAccount.Guessed(points, rest.spacing(), rest.models());
        return new CaptureAccount(
                rig,
                limits,
                journal.views().stream().map(View::forTheRecords).toList(),
                journal.choice(),
                placed,
                guessed,
                null,
                circumstances);
    }

    /** Stores the account, and lists its scans for the seven steps. */
    public Submission submission(CaptureAccount account, Description description) {
        FileStore store = scans.files();
        List<SubmittedScan> accepted = account.views().stream()
                .filter(View::accepted)
                .map(view -> Objects.requireNonNull(view.scan()))
                .map(scan -> new SubmittedScan(
                        scan.name(), scan.sha256(), store.pathOf(scan.sha256()).toAbsolutePath()))
                .toList();
        String stored = store.put(out -> out.write(JsonMapper.shared().writeValueAsBytes(account)))
                .sha256();
        return new Submission(description, Units.typedAs(scans.units(), "the rig"), accepted, List.of(), stored);
    }

    /** A machine would only repeat itself, but a person can do better. */
    private Optional<Refusal> refusalByHand(List<View> views) {
        if (!byHand || views.isEmpty()) {
            return Optional.empty();
        }
        int stop = views.get(views.size() - 1).stop();
        long tries = IntStream.iterate(views.size() - 1, at -> at >= pardon.refusals(), at -> at - 1)
                .mapToObj(views::get)
                .takeWhile(view -> view.refused() && view.stop() == stop)
                .count();
        return tries == 0
                ? Optional.empty()
                : Optional.of(new Refusal(stop, rig.stops().get(stop).label(), (int) tries));
    }

    private Ruling<Admission> add(int stop, PointCloud raw, @Nullable Pose roughRigFromCamera) {
        return byHand && roughRigFromCamera == null
                ? guide.addByHand(stop, raw)
                : guide.add(stop, raw, roughRigFromCamera);
    }

    private void tell(View view) {
        View.StoredScan scan = view.scan();
        if (scan == null) {
            if (viewsTold >= pardon.blocks()) {
                guide.block(view.stop(), Objects.requireNonNull(view.ruling()).reason());
            }
        } else if (view.accepted()) {
            Ruling<Admission> again = add(view.stop(), scans.points(scan), scan.roughRigFromCamera());
            if (again.value() != Admission.ACCEPTED) {
                throw new BadInputException(
                        scan.name() + " no longer fits the scans before it. Begin the capture afresh.");
            }
        } else if (viewsTold >= pardon.refusals()) {
            guide.refused(view.stop(), scan.roughRigFromCamera() != null);
        }
    }
}
