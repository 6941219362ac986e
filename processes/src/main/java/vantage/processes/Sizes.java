package vantage.processes;

import java.util.Locale;
import java.util.Objects;
import org.camunda.bpm.engine.ExternalTaskService;
import org.camunda.bpm.engine.externaltask.ExternalTask;

/**
 * Matches steps to the memory of nodes. The engine can filter tasks by one number, their priority, so that is where a node
 * that finds a step too large notes the megabytes which it needs. From then on only larger nodes are offered it.
 */
final class Sizes {
    private static final String TOO_LARGE = "No computer has the memory for this step";

    private Sizes() {}

    static long megabytes(long bytes) {
        return bytes >> 20;
    }

    /** Makes an incident of each step that even the largest node has no room for, and ends it once there is one. */
    static void fitTo(long largestBytes, Locks locks) {
        long largest = megabytes(largestBytes);
        ExternalTaskService tasks = locks.tasks;
        tasks.createExternalTaskQuery()
                .priorityHigherThanOrEquals(largest + 1)
                .withRetriesLeft()
                .notLocked()
                .list()
                .forEach(task -> locks.attempt(() -> {
                    locks.lock(task);
                    locks.fail(task, tooLarge(task, largest));
                }));
        tasks
                .createExternalTaskQuery()
                .priorityHigherThanOrEquals(1)
                .priorityLowerThanOrEquals(largest)
                .noRetriesLeft()
                .list()
                .stream()
                .filter(task -> Objects.toString(task.getErrorMessage(), "").startsWith(TOO_LARGE))
                .forEach(task -> locks.attempt(() -> locks.offerAgain(task)));
    }

    private static String tooLarge(ExternalTask task, long largest) {
        return String.format(
                Locale.ROOT,
                "%s: it needs at least %,d MB, and the largest has %,d MB. Ask your administrator to start a worker with"
                        + " more. The step then goes on by itself.",
                TOO_LARGE,
                task.getPriority(),
                largest);
    }
}
