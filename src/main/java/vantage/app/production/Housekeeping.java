package vantage.app.production;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import vantage.app.campaign.approval.Workshop;
import vantage.app.storage.FileStore;
import vantage.app.storage.Installation;
import vantage.processes.Outages;
import vantage.processes.Workflow;

/** What a node does every few seconds beside its steps. Each round starts from what is stored, so one may be missed. */
final class Housekeeping {
    static final Duration EVERY = Duration.ofSeconds(2);

    private static final Logger LOG = Logger.getLogger(Housekeeping.class.getName());

    /** How long a request has in which to open a file whose path it was given. */
    private static final Duration TO_OPEN_A_FILE = Duration.ofMinutes(1);

    private final Crew crew;
    private final Nodes nodes;
    private final Workflow workflow;
    private final Workshop workshop;
    private final FileStore store;
    private final Installation installation;
    private final AtomicBoolean stockDue = new AtomicBoolean(true);
    private final CompletableFuture<String> dismissal = new CompletableFuture<>();

    Housekeeping(
            Crew crew, Nodes nodes, Workflow workflow, Workshop workshop, FileStore store, Installation installation) {
        this.crew = crew;
        this.nodes = nodes;
        this.workflow = workflow;
        this.workshop = workshop;
        this.store = store;
        this.installation = installation;
    }

    /** Says that another machine may have finished an object. */
    void takeStockSoon() {
        stockDue.set(true);
    }

    /** Completes, with the reason, when this worker may take no more steps. */
    CompletableFuture<String> dismissal() {
        return dismissal;
    }

    /** Throws nothing, since a scheduled job that does is never run again. */
    void doARound() {
        try {
            store.trim(crew.busySince().orElseGet(Instant::now).minus(TO_OPEN_A_FILE));
            if (installation.isShared()) {
                nodes.report(crew.runningHere());
                if (nodes.isWorker()) {
                    installation.mismatch().ifPresent(dismissal::complete);
                } else {
                    workflow.fitTo(nodes.largestMemoryBytes());
                    takeStockIfDue();
                }
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            takeStockSoon();
            if (!Outages.isOfTheMachine(failure)) {
                LOG.log(Level.SEVERE, "Housekeeping failed", failure);
            }
        }
    }

    private void takeStockIfDue() {
        if (stockDue.getAndSet(false)) {
            workshop.takeStock();
        }
    }
}
