package vantage.processes;

/** One request to run a step. */
public interface StepCall {
    /** Stays the same when the step is tried again, and changes when the process comes round to it anew. */
    String taskId();

    String digitisationId();

    /**
     * Makes a change to the database, in a transaction that commits only if the task is still this worker's. In the
     * background it waits for a database that is away, and so may run the change more than once.
     *
     * @throws java.util.concurrent.CancellationException if the task has passed to another
     */
    void record(Runnable change);

    /** Whether the task is known to have passed to another, so that further work is wasted. It asks nobody. */
    boolean isLost();

    /** Says how much of the step is done. In the background, one whose share stays the same for too long is given up. */
    void reached(double share);
}
