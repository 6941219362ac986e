package vantage.app.production;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Results;
import vantage.app.storage.Receipt;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;
import vantage.processes.Route;
import vantage.processes.Standing;
import vantage.processes.Workflow;

/** Tells how far an object has come, and what has happened to it. */
@Component
public final class Chronicle {
    private final EntryReader entries;
    private final Ledger ledger;
    private final Deeds deeds;
    private final Workflow workflow;
    private final Crew crew;

    /**
     * Where an object is just now.
     *
     * @param route null while it is not planned, and after an erasure
     */
    public record Now(
            Entry object, @Nullable Route route, @Nullable Running running) {}

    /**
     * A step that ran, or else something that a person did.
     *
     * @param publishing whether the step is the one after approval, which shares the stage of step 7
     */
    public record Event(
            Instant at,
            @Nullable CompletedStep step,
            @Nullable Deed deed,
            boolean publishing) {}

    /** One of an object's digitisations that has its scans. */
    public record Edition(String id, Instant begun, Standing standing, boolean erased) {}

    /**
     * What has come of one digitisation. Steps that a correction set aside are no part of it.
     *
     * @param files the results that have been made so far
     * @param events the latest first
     */
    public record Story(String digitisationId, List<String> concerns, List<DigitalFile> files, List<Event> events) {
        public boolean has(String file) {
            return files.stream().anyMatch(each -> each.name().equals(file));
        }
    }

    Chronicle(EntryReader entries, Ledger ledger, Deeds deeds, Workflow workflow, Crew crew) {
        this.entries = entries;
        this.ledger = ledger;
        this.deeds = deeds;
        this.workflow = workflow;
        this.crew = crew;
    }

    public Now now(Entry object) {
        String id = object.digitisationId();
        return id == null || object.status() == Status.ERASED
                ? new Now(object, null, null)
                : new Now(object, workflow.route(id), crew.running(id).orElse(null));
    }

    /** The BPMN that a digitisation runs in. */
    public String diagram(String id) {
        return workflow.diagram(id);
    }

    /** The latest first. */
    public List<Edition> editions(Entry object) {
        return entries.runsOf(object.number()).stream()
                .map(run -> new Edition(run.id(), run.begun(), workflow.standing(run.id()), run.erased()))
                .toList();
    }

    /** The id of the digitisation that is asked for, if it is this object's. None asks for the current one. */
    public Optional<String> choose(Entry object, @Nullable String digitisationId) {
        return digitisationId == null
                ? Optional.ofNullable(object.digitisationId())
                : entries.numberOf(digitisationId)
                        .filter(object.number()::equals)
                        .map(same -> digitisationId);
    }

    /** What a plan confides, such as its costs, is told only to a manager. */
    public Story story(String id, boolean forManager) {
        History history = ledger.history(id);
        List<Event> events = Stream.concat(
                        history.receipts().stream().map(receipt -> eventOf(receipt, history, forManager)),
                        deeds.of(id).stream().map(deed -> new Event(deed.at(), null, deed, false)))
                .sorted(Comparator.comparing(Event::at).reversed())
                .toList();
        List<DigitalFile> files = Results.ANY.stream()
                .flatMap(name -> history.find(name).stream())
                .toList();
        return new Story(id, history.doubtsOfTheModel(), files, events);
    }

    public Optional<DigitalFile> result(String id, String name) {
        return Results.ANY.contains(name) ? ledger.history(id).find(name) : Optional.empty();
    }

    private static Event eventOf(Receipt receipt, History history, boolean forManager) {
        CompletedStep step = receipt.step();
        boolean publishing = step.stage() == Stage.CONFORM
                && receipt.topic() == null
                && !history.receiptOf(Stage.CONFORM).orElseThrow().equals(receipt);
        return new Event(
                step.end(), step.stage() == Stage.PLAN && !forManager ? discreet(step) : step, null, publishing);
    }

    private static CompletedStep discreet(CompletedStep step) {
        return step.withEachDecision(
                each -> new Decision(each.rule(), each.outcome(), each.reason(), each.person(), null));
    }
}
