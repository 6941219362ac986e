package vantage.processes;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.camunda.bpm.engine.BadUserRequestException;
import org.camunda.bpm.engine.ExternalTaskService;
import org.camunda.bpm.engine.OptimisticLockingException;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * What one holder does with the engine's locks on tasks. A task that bears a holder's name is being run, or its holder has
 * died: every other way of leaving a task wipes the name. Methods that change a task belong in a transaction.
 */
final class Locks {
    /** How often a step may fail, or take its worker down, before it becomes an incident. */
    static final int TRIES = 5;

    /** The name under which a task pauses between two tries. */
    static final String RESTING = "resting";

    final ExternalTaskService tasks;
    final TransactionTemplate transactions;
    final Moves moves;
    final String holder;

    /** How long a lock lasts unless it is renewed. */
    final Duration lease;

    Locks(ExternalTaskService tasks, TransactionTemplate transactions, Moves moves, String holder, Duration lease) {
        this.tasks = tasks;
        this.transactions = transactions;
        this.moves = moves;
        this.holder = holder;
        this.lease = lease;
    }

    static int triesLeft(ExternalTask task) {
        return Objects.requireNonNullElse(task.getRetries(), TRIES);
    }

    /** Runs a transaction, and returns false if it came to nothing because another node got to the task first. */
    boolean attempt(Runnable change) {
        return attemptTo(() -> {
                    change.run();
                    return Optional.of(true);
                })
                .isPresent();
    }

    <T> Optional<T> attemptTo(Supplier<Optional<T>> change) {
        try {
            return transactions.execute(transaction -> {
                Optional<T> result = change.get();
                if (result.isEmpty()) {
                    transaction.setRollbackOnly();
                }
                return result;
            });
        } catch (OptimisticLockingException | BadUserRequestException forestalled) {
            return Optional.empty();
        }
    }

    /** The task as it is now; empty if it has gone. */
    Optional<ExternalTask> reread(ExternalTask task) {
        return Optional.ofNullable(
                tasks.createExternalTaskQuery().externalTaskId(task.getId()).singleResult());
    }

    boolean isHeld(ExternalTask task) {
        return reread(task).filter(now -> holder.equals(now.getWorkerId())).isPresent();
    }

    /** The task of one of these topics at which a process waits, unless it has failed. */
    Optional<ExternalTask> awaited(String processInstanceId, Set<String> topics) {
        return tasks.createExternalTaskQuery().processInstanceId(processInstanceId).withRetriesLeft().list().stream()
                .filter(task -> topics.contains(task.getTopicName()))
                .findFirst();
    }

    /** Takes a lock that nobody else holds, or renews this holder's. */
    void lock(ExternalTask task) {
        tasks.lock(task.getId(), holder, lease.toMillis());
    }

    /** Makes an incident of a task that this holder has. */
    void fail(ExternalTask task, String plainWords) {
        leave(task, holder, plainWords, 0);
    }

    /** Lets nobody have the task for a while. Meanwhile its position gives the reason. */
    void postpone(ExternalTask task, String plainWords, int triesLeft, Duration pause) {
        leave(task, holder, plainWords, triesLeft);
        tasks.lock(task.getId(), RESTING, pause.toMillis());
    }

    /** Frees the task of a holder that has died, at the cost of one try. */
    void bury(ExternalTask task) {
        leave(task, task.getWorkerId(), Incidents.DIED, triesLeft(task) - 1);
    }

    void release(ExternalTask task) {
        tasks.unlock(task.getId());
        moves.announce(task.getBusinessKey());
    }

    /** Gives a failed task all its tries back. */
    void offerAgain(ExternalTask task) {
        tasks.setRetries(task.getId(), TRIES);
        release(task);
    }

    private void leave(ExternalTask task, String heldBy, String plainWords, int triesLeft) {
        tasks.handleFailure(task.getId(), heldBy, plainWords, triesLeft, 0);
        release(task);
    }
}
