package vantage.processes;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ScheduledExecutorService;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.camunda.bpm.engine.runtime.ProcessInstance;

/**
 * Runs the steps of one process for a caller who waits, and so tries nothing twice. What a step throws is recorded as an
 * incident, and then thrown on. An outage or a {@link CancellationException} is no incident: the task is left for the next
 * call.
 */
public final class Worker {
    private final RuntimeService runtime;
    private final Locks locks;
    private final ScheduledExecutorService heart;
    private final Repertoire steps;

    Worker(RuntimeService runtime, Locks locks, ScheduledExecutorService heart, Repertoire steps) {
        this.runtime = runtime;
        this.locks = locks;
        this.heart = heart;
        this.steps = steps;
    }

    /**
     * Goes on until the process ends or waits for something else. Only one thread at a time may do so for a process, so
     * its task is taken from whoever has it: a former life, or a node in the background.
     */
    public void advance(String id) {
        ProcessInstance process = runtime.createProcessInstanceQuery()
                .processInstanceBusinessKey(id)
                .singleResult();
        Optional<ExternalTask> task = process == null ? Optional.empty() : seize(process.getId());
        while (task.isPresent()) {
            task = perform(task.get());
        }
    }

    /** A node in the background may move the process meanwhile. */
    private Optional<ExternalTask> seize(String processInstanceId) {
        for (int tries = 0; tries < Locks.TRIES; tries++) {
            Optional<ExternalTask> awaited = locks.awaited(processInstanceId, steps.topics());
            if (awaited.isEmpty() || locks.attempt(() -> relock(awaited.get()))) {
                return awaited;
            }
        }
        throw new IllegalStateException("another worker keeps taking the task of process " + processInstanceId);
    }

    private void relock(ExternalTask task) {
        locks.tasks.unlock(task.getId());
        locks.lock(task);
    }

    private Optional<ExternalTask> perform(ExternalTask task) {
        try (var claim = new Claim(task, locks, heart, Claim.Patience.NONE)) {
            try {
                return claim.report(steps.stepFor(task).run(claim), steps.topics());
            } catch (CancellationException stopped) {
                throw stopped;
            } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
                try {
                    if (Outages.behind(failure).isEmpty()) {
                        claim.record(() -> locks.fail(task, Incidents.explain(failure)));
                    }
                } catch (RuntimeException unrecorded) {
                    failure.addSuppressed(unrecorded);
                }
                throw failure;
            }
        }
    }
}
