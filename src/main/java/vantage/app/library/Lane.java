package vantage.app.library;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import vantage.app.BadInputException;
import vantage.engine.work.Workers;

/** Heavy work that pages ask for: one job at a time, on a quarter of the cores, behind a queue that is kept short. */
final class Lane implements AutoCloseable {
    private final Workers workers = new Workers(Math.max(1, Runtime.getRuntime().availableProcessors() / 4));
    private final ThreadPoolExecutor runner;

    Lane(int mostWaiting) {
        runner = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(mostWaiting));
    }

    Workers workers() {
        return workers;
    }

    /** Throws {@link BadInputException} if the queue is full. */
    <T> Future<T> submit(Callable<T> job) {
        try {
            return runner.submit(job);
        } catch (RejectedExecutionException full) {
            throw new BadInputException(
                    "The library is busy with other people's requests. Try again in a minute.", full);
        }
    }

    @Override
    public void close() {
        runner.shutdownNow();
        workers.close();
    }
}
