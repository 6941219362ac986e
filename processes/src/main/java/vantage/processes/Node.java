package vantage.processes;

import java.time.Duration;

/**
 * A machine that takes steps in the background.
 *
 * @param id the same after a restart, by which it knows what it left locked
 * @param memoryBytes its heap
 * @param lock how long it may be silent before another takes over its step
 * @param alone whether no other can reach the database. Every lock is then its own, and it tries a step of any size.
 */
public record Node(String id, long memoryBytes, Duration lock, boolean alone) {
    /** The largest need, as {@link Sizes} marks it on a task, that this node takes on. */
    long mostMegabytes() {
        return alone ? Long.MAX_VALUE : Sizes.megabytes(memoryBytes);
    }
}
