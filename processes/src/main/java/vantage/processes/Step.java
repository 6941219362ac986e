package vantage.processes;

/** The computation behind one task of a diagram. It is never called inside a transaction. */
public interface Step {
    Topic topic();

    /**
     * Does the work and stores its result, through {@link StepCall#record}. After a crash this is called again with the
     * same task id, perhaps on another machine, so it must be safe to repeat. An exception means that the fault is ours or
     * the machine's.
     */
    Verdict run(StepCall call);

    /**
     * The heap without which it is no use to begin. Err on the low side: a node that runs out passes the step to a larger.
     */
    default long memoryBytes(String digitisationId) {
        return 0;
    }
}
