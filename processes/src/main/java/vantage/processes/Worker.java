package vantage.processes;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.camunda.bpm.engine.ExternalTaskService;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.camunda.bpm.engine.externaltask.ExternalTaskQueryTopicBuilder;
import org.camunda.bpm.engine.externaltask.LockedExternalTask;
import org.jspecify.annotations.Nullable;

/**
 * Takes tasks from the process engine, runs their steps and reports back. Locks and failures are handled only here. What
 * a step throws is recorded as an incident, and then thrown on. A {@link CancellationException} is no incident: its task
 * is left for the worker's next life.
 */
public final class Worker {
    private static final Duration LOCK = Duration.ofHours(1);

    private final ExternalTaskService tasks;
    private final Moves moves;
    private final String name;
    private final Map<String, Step> stepsByTopic;

    Worker(ExternalTaskService tasks, Moves moves, String name, List<? extends Step> steps) {
        this.tasks = tasks;
        this.moves = moves;
        this.name = name;
        this.stepsByTopic =
                steps.stream().collect(Collectors.toMap(step -> step.topic().name(), step -> step));
    }

    /**
     * Runs the steps of one process on this thread, until it ends or waits for something else. Only one thread at a time
     * may do so for a process, so whatever is locked there belongs to a former life and is taken back.
     */
    public void advance(String id) {
        locked().stream().filter(task -> id.equals(task.getBusinessKey())).forEach(task -> tasks.unlock(task.getId()));
        carryOn(next(id));
    }

    /** Takes back every task of its topics. For a worker that has them to itself, while it runs none. */
    void recover() {
        locked().forEach(task -> tasks.unlock(task.getId()));
    }

    /** Advances the process that has waited longest. Returns whether any was waiting. */
    boolean advanceAny() {
        Optional<LockedExternalTask> first = next(null);
        carryOn(first);
        return first.isPresent();
    }

    private void carryOn(Optional<LockedExternalTask> first) {
        for (var task = first; task.isPresent(); task = next(task.get().getBusinessKey())) {
            try {
                perform(task.get());
            } finally {
                moves.announce(task.get().getBusinessKey());
            }
        }
    }

    private List<ExternalTask> locked() {
        return tasks.createExternalTaskQuery().locked().list().stream()
                .filter(task -> stepsByTopic.containsKey(task.getTopicName()))
                .toList();
    }

    private Optional<LockedExternalTask> next(@Nullable String id) {
        var query = tasks.fetchAndLock()
                .workerId(name)
                .maxTasks(1)
                .orderByCreateTime()
                .asc()
                .subscribe();
        for (String topic : stepsByTopic.keySet()) {
            ExternalTaskQueryTopicBuilder ofTopic =
                    query.topic(topic, LOCK.toMillis()).variables(List.of());
            query = id == null ? ofTopic : ofTopic.businessKey(id);
        }
        return query.execute().stream().findFirst();
    }

    private void perform(LockedExternalTask task) {
        Step step = Objects.requireNonNull(stepsByTopic.get(task.getTopicName()));
        try {
            report(task, step.run(new StepCall(task.getId(), task.getBusinessKey())));
        } catch (CancellationException stopped) {
            throw stopped;
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
            try {
                // The steps are deterministic: a second try is of use only once someone has changed something.
                tasks.handleFailure(task.getId(), name, Incidents.explain(failure), 0, 0);
            } catch (RuntimeException unrecorded) {
                failure.addSuppressed(unrecorded); // a full disk stops the database too
            }
            throw failure;
        }
    }

    private void report(LockedExternalTask task, Verdict verdict) {
        switch (verdict) {
            case SOUND -> tasks.complete(task.getId(), name);
            case MORE, NO_MORE -> tasks.complete(task.getId(), name, Map.of(Names.MORE, verdict == Verdict.MORE));
            case DOUBTFUL -> tasks.complete(task.getId(), name, Map.of(Names.DOUBTFUL, true));
            case FINISHED_MESH -> tasks.complete(task.getId(), name, Map.of(Names.FINISHED_MESH, true));
            case BAD_INPUT -> tasks.handleBpmnError(task.getId(), name, Names.BAD_INPUT_ERROR);
            case ANOTHER_VIEW -> tasks.complete(task.getId(), name, Map.of(Names.ANOTHER_VIEW, true));
            case ENOUGH -> tasks.complete(task.getId(), name, Map.of(Names.ANOTHER_VIEW, false));
            case BLOCKED -> tasks.handleBpmnError(task.getId(), name, Names.BLOCKED_ERROR);
        }
    }
}
