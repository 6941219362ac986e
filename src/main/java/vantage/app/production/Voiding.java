package vantage.app.production;

import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import vantage.app.campaign.approval.Workshop;
import vantage.app.pipeline.Ledger;
import vantage.app.storage.Digitisations;
import vantage.ontology.account.Stage;
import vantage.processes.Workflow;

/** Production's part in an erasure. The methods that change something belong in one transaction, while it is alone. */
@Component
public final class Voiding {
    private final ScanDesk desk;
    private final HandBacks handBacks;
    private final Trays trays;
    private final Production production;
    private final Digitisations digitisations;
    private final Ledger ledger;
    private final Deeds deeds;
    private final Workflow workflow;
    private final Workshop workshop;

    Voiding(
            ScanDesk desk,
            HandBacks handBacks,
            Trays trays,
            Production production,
            Digitisations digitisations,
            Ledger ledger,
            Deeds deeds,
            Workflow workflow,
            Workshop workshop) {
        this.desk = desk;
        this.handBacks = handBacks;
        this.trays = trays;
        this.production = production;
        this.digitisations = digitisations;
        this.ledger = ledger;
        this.deeds = deeds;
        this.workflow = workflow;
        this.workshop = workshop;
    }

    /** Does the work while no file is entered or handed in, for any object. The locks are taken in their usual order. */
    public <T> T alone(Supplier<T> work) {
        synchronized (desk) {
            synchronized (handBacks) {
                synchronized (trays) {
                    synchronized (production) {
                        return work.get();
                    }
                }
            }
        }
    }

    /** Takes these files from among those that the object's next processing would use. */
    public void takeOut(Entry object, Set<String> sha256) {
        desk.of(object).files().stream()
                .filter(file -> sha256.contains(file.sha256()))
                .forEach(file -> desk.remove(object, file.name()));
    }

    /** Ends a digitisation that rests, and sets all its results aside. Its campaign then waits for the object again. */
    public void end(Entry object, String id, String sentence, String who) {
        ledger.reopen(id, Stage.PLAN);
        digitisations.erase(id, sentence);
        workshop.noteLost(object.number(), id);
        deeds.add(id, Deed.now(Deed.Kind.ERASED, who, "", ""));
        if (!workflow.position(id).map(at -> at.standing().hasEnded()).orElse(true)) {
            workflow.giveUp(id);
        }
    }
}
