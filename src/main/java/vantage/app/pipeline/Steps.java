package vantage.app.pipeline;

import java.util.List;
import java.util.stream.Stream;
import vantage.app.intake.Submission;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.storage.Digitisations;
import vantage.app.storage.Receipts;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.account.Stage;
import vantage.processes.Step;

/** The seven steps, which the command line and the service both hand to their workers. */
public final class Steps {
    private final Digitisations digitisations;
    private final Receipts receipts;
    private final Ledger ledger;

    Steps(Digitisations digitisations, Receipts receipts, Ledger ledger) {
        this.digitisations = digitisations;
        this.receipts = receipts;
        this.ledger = ledger;
    }

    public List<Step> on(Workers workers, Watcher watcher) {
        return Stream.of(Duty.values()).map(duty -> of(duty, workers, watcher)).toList();
    }

    public Step of(Duty duty, Workers workers, Watcher watcher) {
        return new ReceiptedStep(duty, digitisations, receipts, ledger, workers, watcher);
    }

    /** The least heap that the step needs for this digitisation. */
    public long memoryBytes(Duty duty, String id) {
        return duty.work.memoryBytes(ledger.history(id));
    }

    public Attempt attempt(String id, Workers workers) {
        return attempt(id, Stage.CONFORM, ledger.history(id), workers);
    }

    /** As this stage would find it, if it ran again. */
    public Attempt attemptBefore(Stage stage, String id, Workers workers) {
        return attempt(id, stage, ledger.history(id).before(stage), workers);
    }

    private Attempt attempt(String id, Stage stage, History history, Workers workers) {
        Submission submission = digitisations.submission(id);
        var notebook = new Notebook(stage, submission);
        return new Attempt(
                new Bench(submission, List.of(), history, ledger.shelf(history), notebook, workers, Progress.UNHEARD));
    }
}
