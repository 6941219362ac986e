package vantage.processes;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.camunda.bpm.engine.externaltask.ExternalTask;

/**
 * A worker on a thread of its own, which shares the steps of objects with any number of others. One failing process holds
 * up no other, and an outage is waited out at no cost to the step.
 */
public final class Shift implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Shift.class.getName());

    /** Between two looks for work that other nodes have left, and between two tries of a step. */
    private static final Duration REST = Duration.ofSeconds(1);

    private static final Duration LONGEST_REST = Duration.ofSeconds(16);
    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Node node;
    private final Locks locks;
    private final ScheduledExecutorService heart;
    private final Repertoire steps;
    private final Offers offers;
    private final Waiting waiting = new Waiting();
    private final String name;
    private final Semaphore bell = new Semaphore(0);
    private final Runnable stopListening;
    private final Semaphore closing = new Semaphore(0);
    private volatile boolean closed;

    /** Another takes its place if it is stuck in a step. */
    private volatile Thread thread;

    /** Whether an earlier life, or a turn that went wrong, may have left something locked. */
    private boolean newborn = true;

    private boolean untidy;

    Shift(String name, Node node, Locks locks, ScheduledExecutorService heart, Repertoire steps) {
        this.name = name;
        this.node = node;
        this.locks = locks;
        this.heart = heart;
        this.steps = steps;
        offers = new Offers(node, locks, steps.topics());
        stopListening = locks.moves.listen(id -> bell.release());
        thread = newThread();
        thread.start();
    }

    /**
     * Waits a little for the running step, and then hands it back. The thread is never interrupted, since that would close
     * any file that it is reading, the database's too.
     */
    @Override
    public void close() {
        closed = true;
        stopListening.run();
        bell.release();
        closing.release();
        try {
            thread.join(GRACE.toMillis());
            offers.releaseOwn();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException unreachable) {
            LOG.log(Level.WARNING, "The running step could not be handed back. Its lock will lapse.");
        }
    }

    private Thread newThread() {
        var fresh = new Thread(this::work, name);
        fresh.setDaemon(true);
        return fresh;
    }

    private boolean isOnDuty() {
        return !closed && Thread.currentThread().equals(thread);
    }

    private void work() {
        while (isOnDuty()) {
            bell.drainPermits();
            try {
                if (!takeATurn()) {
                    await(bell, REST);
                }
            } catch (RuntimeException | Error failure) {
                untidy = true;
                Optional<String> outage = Outages.behind(failure);
                if (outage.isEmpty() && !closed && !(failure instanceof CancellationException)) {
                    LOG.log(Level.ERROR, "A worker could not take or report a step", failure);
                }
                outage.ifPresentOrElse(waiting::waitOut, () -> await(closing, REST));
            }
        }
    }

    /** Takes one object as far as it will go. Returns whether any was waiting. */
    private boolean takeATurn() {
        if (newborn) {
            offers.buryFormerLives();
            newborn = false;
        }
        if (untidy) {
            offers.releaseOwn();
            untidy = false;
        }
        Optional<ExternalTask> first = offers.take();
        for (var task = first; task.isPresent() && !closed; ) {
            task = perform(task.get());
        }
        return first.isPresent();
    }

    private Optional<ExternalTask> perform(ExternalTask task) {
        Step step = steps.stepFor(task);
        try (var claim = new Claim(task, locks, heart, waiting)) {
            try {
                long megabytes = node.alone() ? 0 : Sizes.megabytes(step.memoryBytes(claim.digitisationId()));
                if (megabytes > node.mostMegabytes()) {
                    claim.record(() -> leaveToALargerNode(task, megabytes));
                    return Optional.empty();
                }
                Optional<ExternalTask> next = claim.report(step.run(claim), steps.topics());
                waiting.end();
                return next;
            } catch (CancellationException stopped) {
                throw stopped;
            } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
                settle(task, claim, failure);
                return Optional.empty();
            }
        }
    }

    private void settle(ExternalTask task, Claim claim, Throwable failure) {
        Optional<String> outage = Outages.behind(failure);
        if (outage.isPresent()) {
            // The task rests longer than this node does, so that one which never fits the disk holds up no other.
            String words = outage.get() + " The step goes on by itself once that is put right.";
            claim.record(() -> locks.postpone(task, words, Locks.triesLeft(task), waiting.rest.multipliedBy(2)));
            waiting.waitOut(outage.get());
            return;
        }
        LOG.log(Level.ERROR, "The step " + task.getTopicName() + " of " + task.getBusinessKey() + " failed", failure);
        boolean outOfMemory = Incidents.comesFrom(failure, OutOfMemoryError.class);
        int triesLeft = Locks.triesLeft(task) - 1;
        claim.record(() -> {
            if (outOfMemory && !node.alone()) {
                leaveToALargerNode(task, node.mostMegabytes() + 1);
            } else if (outOfMemory || failure instanceof ObstacleException || triesLeft == 0) {
                locks.fail(task, Incidents.explain(failure));
            } else {
                locks.postpone(task, "The step failed, and is being tried again.", triesLeft, REST);
            }
        });
    }

    private void leaveToALargerNode(ExternalTask task, long megabytes) {
        locks.tasks.setPriority(task.getId(), megabytes);
        locks.release(task);
    }

    private void await(Semaphore signal, Duration most) {
        try {
            if (!closed && signal.tryAcquire(most.toMillis(), TimeUnit.MILLISECONDS)) {
                LOG.log(Level.TRACE, "Woken early");
            }
        } catch (InterruptedException e) {
            closed = true;
        }
    }

    /** Rests twice as long each time, and tells the log of an outage once. */
    private final class Waiting implements Claim.Patience {
        private Duration rest = REST;
        private String told = "";

        @Override
        public boolean waitOut(String outage) {
            if (!outage.equals(told) && !closed) {
                LOG.log(Level.WARNING, outage + " Work goes on by itself once that is put right.");
                told = outage;
            }
            await(closing, rest);
            rest = rest.compareTo(LONGEST_REST) < 0 ? rest.multipliedBy(2) : rest;
            offers.lostTouch();
            return !closed;
        }

        @Override
        public void heartbeatFailed() {
            offers.lostTouch();
        }

        @Override
        public boolean bears(Duration withoutProgress) {
            return withoutProgress.compareTo(node.stall()) < 0;
        }

        @Override
        public void gaveUp() {
            var where = new Throwable("where it stands");
            where.setStackTrace(thread.getStackTrace());
            LOG.log(Level.ERROR, "A step showed no progress, and was given up", where);
            Thread fresh = newThread();
            thread = fresh;
            fresh.start();
        }

        void end() {
            rest = REST;
            told = "";
        }
    }
}
