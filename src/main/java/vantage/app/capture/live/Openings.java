package vantage.app.capture.live;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.capture.Captures;
import vantage.app.capture.account.Calibration;
import vantage.app.custody.Custody;
import vantage.app.custody.Handling;
import vantage.app.files.Sha256;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.rig.Calibrations;
import vantage.app.rig.Drive;
import vantage.app.rig.Greetings;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.RigSheet;
import vantage.app.rig.Rigs;
import vantage.app.rig.Stations;
import vantage.processes.Workflow;
import vantage.rules.capture.Limits;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.RigException;
import vantage.sensor.simulate.Form;

/** Begins captures. Whatever can be refused is refused before the object is touched. */
@Component
public final class Openings {
    private final Sessions sessions;
    private final Captures captures;
    private final Clearances clearances;
    private final Tender tender;
    private final PracticePots pots;
    private final Rigs rigs;
    private final Stations stations;
    private final Greetings greetings;
    private final Calibrations calibrations;
    private final Custody custody;
    private final Directory directory;
    private final Workflow workflow;
    private final TransactionTemplate transactions;

    /**
     * What a person asks for.
     *
     * @param rig its id
     * @param widthMm with the height, needed on a rig that does not describe itself
     * @param coverage the share of the reachable surface to measure; 0.95 if it is left out
     */
    public record Wish(
            String rig,
            @Nullable Double widthMm,
            @Nullable Double heightMm,
            @Nullable Double coverage) {}

    /**
     * A rig on which an object might be captured.
     *
     * @param bar why it cannot be now; null if it can
     */
    public record Offer(
            RecordedRig rig,
            Stations.@Nullable Presence station,
            @Nullable Calibration calibration,
            @Nullable String bar) {}

    Openings(
            Sessions sessions,
            Captures captures,
            Clearances clearances,
            Tender tender,
            PracticePots pots,
            Rigs rigs,
            Stations stations,
            Greetings greetings,
            Calibrations calibrations,
            Custody custody,
            Directory directory,
            Workflow workflow,
            TransactionTemplate transactions) {
        this.sessions = sessions;
        this.captures = captures;
        this.clearances = clearances;
        this.tender = tender;
        this.pots = pots;
        this.rigs = rigs;
        this.stations = stations;
        this.greetings = greetings;
        this.calibrations = calibrations;
        this.custody = custody;
        this.directory = directory;
        this.workflow = workflow;
        this.transactions = transactions;
    }

    public Entry object(String number) {
        return directory.get(number);
    }

    /** Why no capture of the object can begin now, on any rig. */
    public Optional<String> barTo(Entry object, Handling handling) {
        return object.status().isBusy()
                ? Optional.of("Earlier scans of this object are being processed. Wait until that has finished.")
                : clearances.barTo(handling);
    }

    public List<Offer> offers(Handling handling) {
        return rigs.inUse().stream().map(rig -> offer(handling, rig)).toList();
    }

    /** Returns the capture's id. Asking again for one that is under way on the same rig gives that one. */
    public synchronized String begin(String number, Wish wish, String who) {
        Entry object = object(number);
        RecordedRig rig = rigs.get(Objects.toString(wish.rig(), ""));
        Session open = sessions.latestOf(object.number())
                .filter(session -> session.outcome() == null)
                .orElse(null);
        if (open != null && open.rigId().equals(rig.id())) {
            return open.id();
        } else if (open != null) {
            throw new BadInputException(
                    "This object is being captured on " + rigs.get(open.rigId()).name() + ".");
        }
        Handling handling = custody.of(object.number());
        Offer offer = offer(handling, rig);
        String bar = barTo(object, handling).orElse(offer.bar());
        if (bar != null) {
            throw new BadInputException(bar);
        }
        Session.Terms terms = terms(object, offer, wish);
        String id = transactions.execute(transaction -> {
            // No command's order has this fingerprint, so none takes the capture up.
            String begun = captures.begin(Sha256.of(UUID.randomUUID().toString()));
            sessions.add(begun, object.number(), rig.id(), terms, who);
            workflow.startCapture(begun);
            return begun;
        });
        tender.nudge(id);
        return id;
    }

    private Offer offer(Handling handling, RecordedRig rig) {
        Optional<String> bar = rig.retired()
                ? Optional.of(rig.name() + " is no longer in use.")
                : clearances
                        .barTo(handling, rig)
                        .or(() -> sessions.onRig(rig.id())
                                .map(other ->
                                        rig.name() + " holds " + other.number() + ". That capture must end first."));
        return new Offer(rig, stations.of(rig), calibrations.inForce(rig).orElse(null), bar.orElse(null));
    }

    private Session.Terms terms(Entry object, Offer offer, Wish wish) {
        double coverage = Objects.requireNonNullElse(wish.coverage(), Limits.STANDARD.coverage());
        if (!(coverage > 0 && coverage <= 1)) {
            throw new BadInputException("The share to measure must be above 0 and at most 1, such as 0.95.");
        }
        RecordedRig rig = offer.rig();
        Form pot = rig.drive() == Drive.PRACTICE ? PracticePots.formLike(object.title()) : null;
        String greeting = rig.station() == null ? null : rig.station().greetingSha256();
        if (greeting == null) {
            greeting = greetings.keep(pot == null ? around(rig.sheet(), wish) : pots.greeting(pot, object.number()));
        }
        Calibration calibration = offer.calibration();
        return new Session.Terms(rig.drive(), greeting, pot, calibration == null ? null : calibration.id(), coverage);
    }

    private static Greeting around(RigSheet sheet, Wish wish) {
        Double width = wish.widthMm();
        Double height = wish.heightMm();
        if (width == null || height == null) {
            throw new BadInputException(
                    "Give the object's width and height as it stands, so that the scanner can be aimed.");
        }
        try {
            return sheet.layout().around(sheet.inScanUnits(width), sheet.inScanUnits(height));
        } catch (RigException e) {
            throw new BadInputException(
                    "The width and height must be above 0, and small enough for the scanner to stand clear of the object at "
                            + Math.round(sheet.distanceMm()) + " mm from its middle. Give them in millimetres.",
                    e);
        }
    }
}
