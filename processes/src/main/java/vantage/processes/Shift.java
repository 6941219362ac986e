package vantage.processes;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A worker on a thread of its own, which sleeps until a process moves. One failing process holds up no other. */
public final class Shift implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Shift.class.getName());

    /** So that a database which is down is not asked without pause. */
    private static final Duration REST_AFTER_FAILURE = Duration.ofSeconds(5);

    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Worker worker;
    private final Thread thread;
    private final Semaphore bell = new Semaphore(0);
    private volatile boolean closed;

    Shift(String name, Worker worker, Moves moves) {
        this.worker = worker;
        moves.listen(id -> bell.release());
        thread = new Thread(this::work, name);
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Waits a little for the running step, which the next start repeats if need be. The thread is never interrupted,
     * since that would close any file that it is reading, the database's too.
     */
    @Override
    public void close() {
        closed = true;
        bell.release();
        try {
            thread.join(GRACE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void work() {
        try {
            while (!closed) {
                bell.drainPermits();
                takeATurn();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void takeATurn() throws InterruptedException {
        try {
            worker.recover();
            if (!worker.advanceAny() && !closed) {
                bell.acquire();
            }
        } catch (RuntimeException | Error failure) {
            if (!closed) {
                LOG.log(Level.ERROR, "A step failed", failure);
                if (!bell.tryAcquire(REST_AFTER_FAILURE.toMillis(), TimeUnit.MILLISECONDS)) {
                    LOG.log(Level.INFO, "Asking for work again");
                }
            }
        }
    }
}
