package vantage.app.library;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import vantage.app.BadInputException;
import vantage.engine.work.Workers;

/**
 * Heavy work that pages ask for: one job at a time, on a quarter of the cores, behind a queue that is kept short. A job
 * that finds the queue full is refused with a {@link BadInputException}.
 */
final class Lane implements AutoCloseable {
    private final Workers workers = new Workers(Math.max(1, Runtime.getRuntime().availableProcessors() / 4));
    private final ThreadPoolExecutor runner;

    Lane(int mostWaiting) {
        runner = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(mostWaiting));
    }

    Workers workers() {
        return workers;
    }

    /** Returns at once. */
    void begin(Runnable job) {
        try {
            runner.execute(job);
        } catch (RejectedExecutionException full) {
            throw new BadInputException(
                    "The library is busy with other people's requests. Try again in a minute.", full);
        }
    }

    /** Returns when the job has had its turn, and throws what it threw. */
    void await(Runnable job) {
        try {
            CompletableFuture.runAsync(job, this::begin).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    @Override
    public void close() {
        runner.shutdownNow();
        workers.close();
    }
}
