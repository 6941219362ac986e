package vantage.app.capture.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import vantage.app.capture.CaptureStep;
import vantage.app.capture.Journal;
import vantage.app.capture.Recheck;
import vantage.app.capture.Reckoning;
import vantage.app.capture.account.Choice;
import vantage.app.library.Holdings;
import vantage.app.production.Precedence;
import vantage.app.report.Wording;
import vantage.app.storage.FileStore;
import vantage.engine.predict.Sketch;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.processes.Step;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.processes.Workflow;
import vantage.rules.capture.Move;

/**
 * The computing steps of {@code capture.bpmn} in the service. Only a few captures are kept in memory, and not for long;
 * any other is rebuilt from its scans when it is next answered.
 */
@Component
final class Thinking implements AutoCloseable {
    private static final String WORKER = "capture-guide";
    private static final long BYTES_FOR_EACH = 256L << 20;
    private static final Duration IDLE = Duration.ofMinutes(40);

    private final Situations situations;
    private final Sessions sessions;
    private final Sketches sketches;
    private final Holdings library;
    private final SizeCheck sizes;
    private final FileStore store;
    private final Workflow workflow;
    private final Precedence precedence;

    /** Its own, so that a person who waits for a view does not queue behind a model. */
    private final Workers workers = Workers.onEveryCore();

    private final Cache<String, Reckoning> inMind = Caffeine.newBuilder()
            .maximumSize(Math.max(2, Runtime.getRuntime().maxMemory() / BYTES_FOR_EACH))
            .expireAfterAccess(IDLE)
            .scheduler(Scheduler.systemScheduler())
            .build();

    Thinking(
            Situations situations,
            Sessions sessions,
            Sketches sketches,
            Holdings library,
            SizeCheck sizes,
            FileStore store,
            Workflow workflow,
            Precedence precedence) {
        this.situations = situations;
        this.sessions = sessions;
        this.sketches = sketches;
        this.library = library;
        this.sizes = sizes;
        this.store = store;
        this.workflow = workflow;
        this.precedence = precedence;
    }

    /** Runs the steps until the capture waits for somebody, or ends. */
    void advance(Situation seen) {
        String id = seen.id();
        List<Step> steps = List.of(
                new CaptureStep(Topic.PLACE_AND_PREDICT, call -> place(situations.of(id))),
                new CaptureStep(Topic.CHOOSE_VIEW, call -> choose(situations.of(id))));
        precedence.goFirst(() -> workflow.worker(WORKER, steps).advance(id));
    }

    /** Work that throws may leave the guide half told, so the guide is kept only if it returns. */
    <T> T with(Situation now, Function<Reckoning, T> work) {
        Reckoning.Pardon pardon = now.interventions().pardon();
        Reckoning reckoning = inMind.asMap().remove(now.id());
        if (reckoning == null || !reckoning.pardon().equals(pardon)) {
            try {
                reckoning = new Reckoning(
                        now.greeting(), !now.drive().takesViews(), store, library.snapshot(workers), pardon, workers);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        reckoning.catchUp(now.journal().views(), now.interventions().turnings());
        T result = work.apply(reckoning);
        inMind.put(now.id(), reckoning);
        return result;
    }

    void forget(String id) {
        inMind.invalidate(id);
    }

    @Override
    public void close() {
        workers.close();
    }

    private Verdict place(Situation now) {
        return with(now, reckoning -> {
            if (now.journal().latest().ruling() == null) {
                reckoning.place(now.journal(), null);
            }
            return Verdict.SOUND;
        });
    }

    private Verdict choose(Situation now) {
        return with(now, reckoning -> {
            Choice choice = amended(reckoning.choose(now.journal().views(), now.limits()), now);
            Sketch sketch = reckoning.sketch(choice.move());
            String doubt = choice.move().ends() ? sizes.doubt(now, sketch.measured(), choice.coverage()) : null;
            sketches.keep(now, sketch, choice.move());
            sessions.chosenWith(now.id(), now.limits().mayTurnOver(), doubt);
            now.journal().chose(choice);
            if (!choice.move().ends()) {
                return Verdict.ANOTHER_VIEW;
            }
            boolean settled = now.interventions().finished() || (choice.meets(now.limits()) && doubt == null);
            return settled ? Verdict.ENOUGH : Verdict.DOUBTFUL;
        });
    }

    /** What a person has said goes before what the rules chose. */
    private static Choice amended(Choice ruled, Situation now) {
        Journal journal = now.journal();
        if (ruled.move().ends()) {
            return ruled;
        } else if (now.interventions().finished()) {
            var why = new Decision(
                    "A person may finish early",
                    "Finished early",
                    "The capture was finished early, with about " + Wording.share(ruled.coverage())
                            + " of the reachable surface measured.");
            return ruled.instead(Move.end(Move.Kind.FINISHED_EARLY), why);
        }
        return now.interventions().callForRecheck(journal.views())
                ? Recheck.insteadOf(ruled, journal.views(), now.greeting().rig())
                : ruled;
    }
}
