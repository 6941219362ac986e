package vantage.app.pipeline;

import java.util.List;
import java.util.Optional;
import vantage.app.BadInputException;
import vantage.app.intake.Branch;
import vantage.app.intake.Submission;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.elsewhere.HandedBack;
import vantage.app.storage.Digitisations;
import vantage.app.storage.Receipt;
import vantage.app.storage.Receipts;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.processes.Outages;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.sensor.read.BadScanException;

/** Makes a piece of work safe to repeat: its files are stored first, then its receipt, and only then is it reported. */
record ReceiptedStep(
        Duty duty, Digitisations digitisations, Receipts receipts, Ledger ledger, Workers workers, Watcher watcher)
        implements Step {
    @Override
    public Topic topic() {
        return duty.topic();
    }

    @Override
    public Verdict run(StepCall call) {
        History history = ledger.history(call.digitisationId());
        Submission submission = digitisations.submission(call.digitisationId());
        try {
            Receipt receipt =
                    history.receiptOf(duty.stage, topic()).orElseGet(() -> perform(call, submission, history));
            if (duty == Duty.PLAN && submission.branch() != Branch.SCANS) {
                return Verdict.valueOf(submission.branch().name());
            }
            // The doubts of an earlier turn have already reached a person.
            return receipt.doubtful() && receipt.taskId().equals(call.taskId()) ? Verdict.DOUBTFUL : Verdict.SOUND;
        } catch (BadInputException | BadScanException refusal) {
            if (Outages.isOfTheMachine(refusal)) {
                throw refusal;
            }
            call.record(() -> digitisations.refuse(call.digitisationId(), String.valueOf(refusal.getMessage())));
            return Verdict.BAD_INPUT;
        }
    }

    private Receipt perform(StepCall call, Submission submission, History history) {
        Shelf shelf = ledger.shelf(history);
        var notebook = new Notebook(duty.stage, submission);
        List<Decision> planned = digitisations.planned(call.digitisationId());
        var bench = new Bench(submission, planned, history, shelf, notebook, workers, watcher.began(duty.stage));
        Optional<Corrections.HandBack> handBack = history.corrections().handBackOf(duty.stage);
        handBack.ifPresentOrElse(result -> HandedBack.run(result, bench), () -> duty.work.run(bench));
        Receipt receipt = notebook.receipt(call.taskId(), handBack.isPresent() ? null : duty.name(), shelf);
        call.record(() -> receipts.save(call.digitisationId(), receipt));
        watcher.ended(duty.stage);
        return receipt;
    }
}
