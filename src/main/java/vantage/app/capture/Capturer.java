package vantage.app.capture;

import java.io.IOException;
import java.util.Optional;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.account.Circumstances;
import vantage.app.library.Library;
import vantage.app.library.Snapshot;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.engine.view.Sightlines;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.processes.Standing;
import vantage.processes.Workflow;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.rig.RigException;

/** Takes one object through {@code capture.bpmn}, on the caller's thread. Only this worker is given the rig's tasks. */
public final class Capturer {
    private static final String WORKER = "rig";

    private final Workflow workflow;
    private final Captures captures;
    private final FileStore store;
    private final TransactionTemplate transactions;
    private final Library library;

    Capturer(Workflow workflow, Captures captures, FileStore store, TransactionTemplate transactions, DataFolder data) {
        this.workflow = workflow;
        this.captures = captures;
        this.store = store;
        this.transactions = transactions;
        library = new Library(data.path());
    }

    /**
     * Goes on with an unfinished capture of the same order on the same rig, or else begins one.
     *
     * @throws RigException if the rig fails; every scan is kept
     */
    public Captured capture(RigDriver driver, CaptureOrder order, Workers workers, Onlooker onlooker)
            throws IOException {
        return capture(driver, order, models(workers), workers, onlooker);
    }

    /** The same, with {@link #models} that were opened before the rig was started. */
    public Captured capture(RigDriver driver, CaptureOrder order, Snapshot models, Workers workers, Onlooker onlooker)
            throws IOException {
        Greeting greeting = driver.greeting();
        String id = transactions.execute(transaction -> takeUpOrBegin(order.fingerprint(driver), order.afresh()));
        var journal = new Journal(captures, id);
        if (!journal.views().isEmpty()) {
            onlooker.resumed(journal.views());
        }
        var refusalsSoFar = new Reckoning.Pardon(journal.views().size(), 0);
        var reckoning = new Reckoning(greeting, driver.isByHand(), store, models, refusalsSoFar, workers);
        var sitting = new Sitting(
                journal, driver, new ScanStore(store, greeting.units()), reckoning, order.limits(), onlooker);
        try {
            workflow.worker(WORKER, sitting.steps()).advance(id);
        } catch (RigException e) {
            throw new RigException(
                    e.getMessage() + "\nEvery scan so far is kept. Run the same command again to go on.", e);
        }
        if (workflow.standing(id) != Standing.FINISHED) {
            throw new IllegalStateException("capture " + id + " came to rest as " + workflow.standing(id));
        }
        if (journal.accepted().isEmpty()) {
            captures.close(id);
            throw new RigException("The capture ended without a scan that could be used. " + lastWord(journal));
        }
        Optional<Sightlines> truth = driver.truth(workers);
        CaptureAccount account =
                reckoning.account(journal, order.limits(), Circumstances.ofUnrecordedRig(truth.isPresent()));
        account = truth.map(account::measuredOn).orElse(account);
        return new Captured(id, account, reckoning.submission(account, order.description()));
    }

    /** The library as it is now. */
    public Snapshot models(Workers workers) throws IOException {
        return library.forGuidance(workers);
    }

    /** Notes that the result has been handed over, so that the same order would now begin a new capture. */
    public void close(Captured captured) {
        captures.close(captured.id());
    }

    /** Running the command again is the asking that a failed view waits for. */
    private String takeUpOrBegin(String fingerprint, boolean afresh) {
        Optional<String> unfinished = captures.open(fingerprint);
        if (unfinished.isPresent() && !afresh) {
            workflow.retry(unfinished.get());
            return unfinished.get();
        }
        unfinished.ifPresent(captures::close);
        String id = captures.begin(fingerprint);
        workflow.startCapture(id);
        return id;
    }

    private static String lastWord(Journal journal) {
        Decision ruling = journal.views().isEmpty() ? null : journal.latest().ruling();
        return ruling == null
                ? "No view of the rig looks into its volume: check the poses in its greeting."
                : "Of the last view: " + ruling.reason();
    }
}
