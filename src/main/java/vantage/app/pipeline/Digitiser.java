package vantage.app.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.delivery.Deliverable;
import vantage.app.delivery.OutFolder;
import vantage.app.intake.Submission;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.storage.Digitisations;
import vantage.engine.work.Workers;
import vantage.processes.Standing;
import vantage.processes.Workflow;

/** Takes one object through {@code object.bpmn} as far as the registrar, with nobody to ask, on the caller's thread. */
public final class Digitiser {
    /** One process holds a data folder at a time, so one name serves them all. */
    public static final String WORKER = "command-line";

    private final Workflow workflow;
    private final Digitisations digitisations;
    private final Ledger ledger;
    private final Steps steps;
    private final TransactionTemplate transactions;

    Digitiser(
            Workflow workflow,
            Digitisations digitisations,
            Ledger ledger,
            Steps steps,
            TransactionTemplate transactions) {
        this.workflow = workflow;
        this.digitisations = digitisations;
        this.ledger = ledger;
        this.steps = steps;
        this.transactions = transactions;
    }

    /**
     * Goes on with an unfinished run of the same submission, or else begins one. A run is unfinished until its results
     * have reached {@code out}.
     *
     * @throws BadInputException if a step finds that the input allows no model
     */
    public Outcome digitise(Submission submission, OutFolder out, Workers workers, Watcher watcher) throws IOException {
        return digitise(submission, Commission.NONE, out, workers, watcher);
    }

    /** The same for an object of a campaign, whose process may have been waiting for these scans. */
    public Outcome digitise(
            Submission submission, Commission commission, OutFolder out, Workers workers, Watcher watcher)
            throws IOException {
        ledger.share(submission);
        String id = transactions.execute(transaction -> {
            String taken = takeUpOrBegin(submission, commission, watcher);
            digitisations.plan(taken, commission.decisions());
            return taken;
        });
        workflow.worker(WORKER, steps.on(workers, watcher)).advance(id);
        Standing standing = workflow.standing(id);
        if (standing == Standing.REFUSED) {
            throw new BadInputException(digitisations.refusal(id).orElseThrow());
        }
        if (!standing.hasModel()) {
            throw new IllegalStateException("digitisation " + id + " came to rest as " + standing);
        }
        History history = ledger.history(id);
        out.receive(deliverables(id, history));
        transactions.executeWithoutResult(transaction -> {
            digitisations.close(id);
            replaceEarlier(id);
        });
        return outcome(id, history);
    }

    private String takeUpOrBegin(Submission submission, Commission commission, Watcher watcher) {
        Optional<String> unfinished = digitisations.takeUp(submission);
        if (unfinished.isPresent()) {
            workflow.retry(unfinished.get());
            watcher.resumed();
            return unfinished.get();
        }
        String id = begin(submission, commission);
        workflow.startUnattended(id);
        return id;
    }

    /** Stores a submission under the process that has awaited it, or else a new id. It belongs in a transaction. */
    public String begin(Submission submission, Commission commission) {
        String awaited = commission.digitisationId();
        return awaited != null && workflow.standing(awaited) == Standing.AWAITING_SCANS
                ? digitisations.begin(awaited, submission)
                : digitisations.begin(submission);
    }

    /** Ends the object's other digitisations that wait for a person, who is to see only this one. */
    public void replaceEarlier(String id) {
        digitisations.othersOfItsObject(id).stream()
                .filter(other -> workflow.position(other)
                        .filter(position -> position.standing().waitsForAPerson() && !position.isAtPublishing())
                        .isPresent())
                .forEach(other -> {
                    workflow.giveUp(other);
                    digitisations.close(other);
                });
    }

    /** A run whose files have been damaged is given up, or the same command could never succeed. */
    private List<Deliverable> deliverables(String id, History history) {
        Shelf shelf = ledger.shelf(history);
        try {
            return Results.ANY.stream()
                    .flatMap(name -> history.find(name).stream())
                    .map(file -> new Deliverable(file.name(), file.sha256(), shelf.open(file)))
                    .toList();
        } catch (BadInputException damage) {
            digitisations.refuse(id, String.valueOf(damage.getMessage()));
            throw damage;
        }
    }

    private static Outcome outcome(String id, History history) {
        return new Outcome(id, history.sources(), history.made(Results.MASTER).triangles(), history.doubts());
    }
}
