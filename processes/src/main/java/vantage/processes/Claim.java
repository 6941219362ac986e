package vantage.processes;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.camunda.bpm.engine.externaltask.ExternalTask;
import org.jspecify.annotations.Nullable;

/**
 * A task while its step runs. A heartbeat renews the lock. Each change begins by renewing it too, in the same transaction,
 * so the database refuses the work of a node that was taken for dead.
 */
final class Claim implements StepCall, AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Claim.class.getName());
    private static final int BEATS_IN_A_LEASE = 4;

    private final ExternalTask task;
    private final Locks locks;
    private final Patience patience;
    private final Future<?> heartbeat;
    private volatile boolean lost;
    private volatile double share;

    /** Counted in beats, so that the time in which the machine slept or the database was away is no part of it. */
    private Duration unchangedFor = Duration.ZERO;

    private double shareAtLastBeat;

    /** What the holder of a claim does when the database is away, or the step does not get on. */
    interface Patience {
        /** For a caller that somebody waits for. */
        Patience NONE = outage -> false;

        /** Pauses, and returns whether to try again. */
        boolean waitOut(String outage);

        default void heartbeatFailed() {}

        default boolean bears(Duration withoutProgress) {
            return true;
        }

        /** The task has become an incident, and the thread that runs its step may never return. */
        default void gaveUp() {}
    }

    /** The holder must have the task's lock. */
    Claim(ExternalTask task, Locks locks, ScheduledExecutorService heart, Patience patience) {
        this.task = task;
        this.locks = locks;
        this.patience = patience;
        long beat = betweenBeats().toMillis();
        heartbeat = heart.scheduleWithFixedDelay(this::beat, beat, beat, TimeUnit.MILLISECONDS);
    }

    @Override
    public String taskId() {
        return task.getId();
    }

    @Override
    public String digitisationId() {
        return task.getBusinessKey();
    }

    @Override
    public void record(Runnable change) {
        patiently(() -> {
            renew();
            change.run();
            return true;
        });
    }

    @Override
    public boolean isLost() {
        return lost;
    }

    @Override
    public void reached(double share) {
        this.share = share;
    }

    /**
     * Completes the task, which the engine allows only its holder. If the process comes to another of these topics, that is locked in the same transaction and
     * returned, so an object stays on the machine that has its files.
     */
    Optional<ExternalTask> report(Verdict verdict, Set<String> topics) {
        return patiently(() -> {
            loseUnless(!lost && locks.attempt(() -> Reports.send(verdict, task.getId(), locks)));
            locks.moves.announce(digitisationId());
            Optional<ExternalTask> next = locks.awaited(task.getProcessInstanceId(), topics);
            next.ifPresent(locks::lock);
            return next;
        });
    }

    @Override
    public void close() {
        heartbeat.cancel(false);
    }

    private <T> T patiently(Supplier<T> change) {
        @Nullable RuntimeException earlier = null;
        while (true) {
            try {
                return inTransaction(change);
            } catch (RuntimeException failure) {
                Optional<String> outage = Outages.behind(failure);
                if (outage.isEmpty()) {
                    // A commit may have gone through unacknowledged, and then its repeat is refused.
                    throw earlier == null || lost ? failure : earlier;
                }
                if (!patience.waitOut(outage.get())) {
                    throw failure;
                }
                earlier = failure;
            }
        }
    }

    /** One at a time, so that the heartbeat is not taken for a rival. */
    private synchronized <T> T inTransaction(Supplier<T> change) {
        return locks.transactions.execute(transaction -> change.get());
    }

    /** The engine would also grant a lock that is free, and with it a task that another has had in between. */
    private void renew() {
        loseUnless(!lost && locks.isHeld(task) && locks.attempt(() -> locks.lock(task)));
    }

    private void loseUnless(boolean held) {
        if (!held) {
            lost = true;
            throw new CancellationException("the task has passed to another worker");
        }
    }

    /** A scheduled job that throws is never run again, and the step may have filled the heap. */
    private void beat() {
        try {
            inTransaction(() -> {
                renew();
                return true;
            });
            double now = share;
            unchangedFor = now == shareAtLastBeat ? unchangedFor.plus(betweenBeats()) : Duration.ZERO;
            shareAtLastBeat = now;
            if (!patience.bears(unchangedFor)) {
                giveUp();
            }
        } catch (CancellationException passed) {
            LOG.log(Level.DEBUG, "The task is no longer held", passed);
        } catch (RuntimeException | OutOfMemoryError failure) {
            patience.heartbeatFailed();
        }
    }

    /** A person may have the same holder take the task again, so only {@link #lost} keeps this claim from acting on it. */
    private synchronized void giveUp() {
        inTransaction(() -> {
            renew();
            locks.fail(task, Incidents.STALLED);
            return true;
        });
        lost = true;
        patience.gaveUp();
    }

    private Duration betweenBeats() {
        return locks.lease.dividedBy(BEATS_IN_A_LEASE);
    }
}
