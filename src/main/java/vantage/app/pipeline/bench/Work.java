package vantage.app.pipeline.bench;

/** What is particular to one step. Receipts, retries and resuming are common to all, and are done for it. */
public interface Work {
    /**
     * Takes its inputs from the shelf and puts its results there, and tells the notebook what it found.
     *
     * @throws vantage.app.BadInputException if the input allows no model
     */
    void run(Bench bench);

    /** The heap without which it is no use to begin. {@link Appetite} has the usual answers. */
    default long memoryBytes(History history) {
        return 0;
    }
}
