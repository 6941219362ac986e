package vantage.app.pipeline;

import java.util.List;
import vantage.app.storage.Digitisations;
import vantage.app.storage.Receipts;
import vantage.engine.work.Workers;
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
        return Duty.ALL.stream()
                .<Step>map(duty -> new ReceiptedStep(duty, digitisations, receipts, ledger, workers, watcher))
                .toList();
    }
}
