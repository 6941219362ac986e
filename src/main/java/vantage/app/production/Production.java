package vantage.app.production;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Workshop;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.pipeline.Commission;
import vantage.app.pipeline.Digitiser;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.bench.Corrections.Signature;
import vantage.app.production.Deed.Kind;
import vantage.app.storage.Digitisations;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Stage;
import vantage.processes.Position;
import vantage.processes.Standing;
import vantage.processes.Workflow;

/**
 * What people do to move an object on. Each act joins the caller's transaction and returns at once; the {@link Crew}
 * computes. An act that comes too late, as the second of a double click does, is refused as bad input.
 */
public final class Production {
    private final Workflow workflow;
    private final Workshop workshop;
    private final Digitiser digitiser;
    private final Digitisations digitisations;
    private final Ledger ledger;
    private final Directory directory;
    private final Deeds deeds;
    private final TransactionTemplate transactions;

    Production(
            Workflow workflow,
            Workshop workshop,
            Digitiser digitiser,
            Digitisations digitisations,
            Ledger ledger,
            Directory directory,
            Deeds deeds,
            TransactionTemplate transactions) {
        this.workflow = workflow;
        this.workshop = workshop;
        this.digitiser = digitiser;
        this.digitisations = digitisations;
        this.ledger = ledger;
        this.directory = directory;
        this.deeds = deeds;
        this.transactions = transactions;
    }

    /**
     * Hands in an object's scans, and returns the id of its digitisation: the one that its campaign started, the one that
     * waits for a person, or else a new one. The files must stay where they are until step 2 has run.
     *
     * @throws BadInputException if the object is on hold, or is being processed
     */
    public synchronized String submit(String number, Submission submission, String who) {
        Submission numbered = submission.describedAs(submission.description().with(Map.of(Key.ID, number)));
        Optional<Assignment> assignment = workshop.assign(number);
        Submission completed = assignment.map(each -> each.complete(numbered)).orElse(numbered);
        Commission commission = assignment.map(Assignment::commission).orElse(Commission.NONE);
        Deed deed = Deed.now(Kind.SUBMITTED, who, "", "");
        ledger.share(completed);
        return transactions.execute(transaction -> {
            String id = unfinished(number, commission)
                    .map(open -> takeUp(open, completed, deed))
                    .orElseGet(() -> begin(completed, commission, deed));
            digitisations.plan(id, commission.decisions());
            return id;
        });
    }

    /** Tries the failed steps of these objects again, and returns how many there were. Other objects are passed over. */
    public int retry(List<String> numbers, String who) {
        List<Entry> failed = numbers.stream()
                .distinct()
                .flatMap(number -> directory.find(number).stream())
                .filter(entry -> entry.status() == Status.FAILED)
                .toList();
        for (Entry entry : failed) {
            String id = entry.digitisation();
            act(
                    id,
                    at -> at.standing() == Standing.FAILED,
                    Deed.now(Kind.RETRIED, who, "", ""),
                    () -> workflow.retry(id));
        }
        return failed.size();
    }

    public void approve(String id, String who) {
        act(id, Production::awaitsReview, Deed.now(Kind.APPROVED, who, "", ""), () -> workflow.accept(id));
    }

    /** Returns a model to the technicians, with its scans kept. */
    public void sendBack(String id, String who, String reason) {
        if (reason.isBlank()) {
            throw new BadInputException("Say why the model goes back, so that the technician knows what to put right.");
        }
        act(
                id,
                Production::awaitsReview,
                Deed.now(Kind.SENT_BACK, who, "", reason.strip()),
                () -> workflow.sendBack(id));
    }

    /** How a model was made. The digitisation must have one. */
    public Digitisation account(String id) {
        return ledger.account(id);
    }

    /** Who approved a model that has been approved. */
    public String approver(String id) {
        return deeds.of(id).stream()
                .filter(deed -> deed.kind() == Kind.APPROVED)
                .findFirst()
                .orElseThrow()
                .who();
    }

    /** A sentence for each thing about the model that a person should look at. */
    public List<String> concerns(String id) {
        return ledger.history(id).doubtsOfTheModel();
    }

    /** Where a result can be read, if it has been made. {@link vantage.app.pipeline.bench.Results} has the names. */
    public Optional<Path> file(String id, String name) {
        return ledger.history(id).find(name).map(ledger::pathOf);
    }

    /** Runs the steps again from this stage, after a change that is made in the same transaction. */
    void rework(String id, Stage from, Deed deed, Runnable change) {
        act(id, Production::isOpenToChange, deed, () -> {
            ledger.reopen(id, from);
            change.run();
            digitisations.close(id);
            workflow.redo(id);
        });
    }

    /** Does the work and records the deed, if the digitisation still stands where the person saw it. */
    void act(String id, Predicate<Position> expected, Deed deed, Runnable work) {
        transactions.executeWithoutResult(transaction -> {
            if (!digitisations.lock(id)
                    || workflow.position(id).filter(expected).isEmpty()) {
                throw new BadInputException(
                        "This object has moved on, or is being processed just now. Look at where it stands, then try again.");
            }
            work.run();
            deeds.add(id, deed);
        });
    }

    /** The id of the object's digitisation, which must have its scans. */
    static String scanned(Entry object) {
        if (!object.status().hasScans()) {
            throw new BadInputException(object.number() + " has no scans yet.");
        }
        return object.digitisation();
    }

    private static boolean isOpenToChange(Position position) {
        return position.standing().waitsForAPerson() && !position.isAtPublishing();
    }

    private static boolean awaitsReview(Position position) {
        return position.standing() == Standing.AWAITING_REVIEW;
    }

    /** A process that a campaign has started goes before one from outside it, unless that is still computing. */
    private Optional<String> unfinished(String number, Commission commission) {
        String awaited = commission.digitisationId();
        boolean campaignWaits = awaited != null && workflow.standing(awaited) == Standing.AWAITING_SCANS;
        return directory
                .find(number)
                .filter(entry -> entry.status().isBusy() || !campaignWaits)
                .map(Entry::digitisationId)
                .filter(id -> !workflow.standing(id).hasEnded());
    }

    private String takeUp(String id, Submission submission, Deed deed) {
        rework(id, Stage.PLAN, deed, () -> {
            digitisations.resubmit(id, submission);
            ledger.correct(id, all -> all.resubmittedBy(Signature.now(deed.who())));
        });
        return id;
    }

    /** It is closed from the start, since no command waits for its result or should resume it. */
    private String begin(Submission submission, Commission commission, Deed deed) {
        String id = digitiser.begin(submission, commission);
        digitisations.close(id);
        digitiser.replaceEarlier(id);
        deeds.add(id, deed);
        workflow.startAttended(id);
        return id;
    }
}
