package vantage.app.capture.live;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.capture.CaptureStep;
import vantage.app.capture.Captures;
import vantage.app.capture.Journal;
import vantage.app.capture.account.View;
import vantage.app.rig.Greetings;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.Rigs;
import vantage.ontology.account.Decision;
import vantage.processes.CaptureStanding;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.processes.Workflow;

/** Reads captures, and changes each by one hand at a time. A change and the move of its process commit together. */
@Component
final class Situations {
    private static final String WORKER = "capture-desk";
    private static final int LOCKS = 64;

    private final Sessions sessions;
    private final Captures captures;
    private final Rigs rigs;
    private final Greetings greetings;
    private final Clearances clearances;
    private final Workflow workflow;
    private final TransactionTemplate transactions;
    private final List<Object> locks = Stream.generate(Object::new).limit(LOCKS).toList();

    Situations(
            Sessions sessions,
            Captures captures,
            Rigs rigs,
            Greetings greetings,
            Clearances clearances,
            Workflow workflow,
            TransactionTemplate transactions) {
        this.sessions = sessions;
        this.captures = captures;
        this.rigs = rigs;
        this.greetings = greetings;
        this.clearances = clearances;
        this.workflow = workflow;
        this.transactions = transactions;
    }

    /** The turn is read first, so a reading that a change overtakes can only give a turn that is refused. */
    Situation of(String id) {
        Session session = sessions.get(id);
        RecordedRig rig = rigs.get(session.rigId());
        CaptureStanding standing = CaptureStanding.of(workflow.position(id).orElseThrow());
        var journal = new Journal(captures, id);
        return new Situation(
                session,
                rig,
                greetings.get(session.terms().greetingSha256()),
                standing,
                journal,
                journal.choiceIfMade().orElse(null),
                sessions.interventionsIn(id),
                clearances.of(session.number(), rig));
    }

    /** Runs a short piece of work in a transaction, on the capture as it stands once nobody else is changing it. */
    void change(String id, Consumer<Situation> work) {
        synchronized (locks.get(Math.floorMod(id.hashCode(), LOCKS))) {
            Situation now = of(id);
            transactions.executeWithoutResult(transaction -> work.accept(now));
        }
    }

    /** Within a change: answers the view that is awaited with a scan, or with why there is none. */
    void answer(Situation now, View.@Nullable StoredScan scan, @Nullable Decision blocked) {
        take(now, call -> {
            now.journal().took(new View(call.taskId(), now.journal().choice(), scan, false, blocked));
            return scan == null ? Verdict.BLOCKED : Verdict.SOUND;
        });
        sessions.save(now.id(), now.turn().next());
    }

    /** Within a change: takes back the view or the question that is awaited, so that the rules choose again. */
    void reconsider(Situation now) {
        if (now.standing() == CaptureStanding.AWAITING_DECISION) {
            workflow.sendBack(now.id());
        } else {
            take(now, call -> Verdict.BLOCKED);
        }
        sessions.save(now.id(), now.turn().stopped().next());
    }

    void note(Situation now, Intervention.Kind kind, @Nullable String person) {
        String mount = kind == Intervention.Kind.TURNED ? now.stop().mount() : null;
        sessions.note(now.id(), new Intervention(now.journal().views().size(), kind, mount, person));
    }

    private void take(Situation now, Function<StepCall, Verdict> work) {
        workflow.worker(WORKER, List.of(new CaptureStep(Topic.TAKE_VIEW, work))).advance(now.id());
    }
}
