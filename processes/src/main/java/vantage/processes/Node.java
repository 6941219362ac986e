package vantage.processes;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * A machine that takes steps in the background.
 *
 * @param id the same after a restart, by which it knows what it left locked
 * @param memoryBytes its heap
 * @param lock how long it may be silent before another takes over its step
 * @param stall how long a step may show no progress before it is given up
 * @param alone whether no other can reach the database. Every lock is then its own, and it tries a step of any size.
 * @param preferredBytes gives the heap of the largest node to which it leaves all the steps that fit there, if any
 */
public record Node(
        String id,
        long memoryBytes,
        Duration lock,
        Duration stall,
        boolean alone,
        Supplier<OptionalLong> preferredBytes) {
    /** One that waits for a step however long it takes. */
    public Node(String id, long memoryBytes, Duration lock, boolean alone) {
        this(id, memoryBytes, lock, ChronoUnit.FOREVER.getDuration(), alone, OptionalLong::empty);
    }

    public Node givingUpAfter(Duration withoutProgress) {
        return new Node(id, memoryBytes, lock, withoutProgress, alone, preferredBytes);
    }

    /** The same node, when it takes only what the others cannot. */
    public Node behind(Supplier<OptionalLong> othersBytes) {
        return new Node(id, memoryBytes, lock, stall, alone, othersBytes);
    }

    /** The smallest need that it takes on just now. */
    long leastMegabytes() {
        OptionalLong others = preferredBytes.get();
        return others.isPresent() ? Sizes.megabytes(others.getAsLong()) + 1 : 0;
    }

    /** The largest need, as {@link Sizes} marks it on a task, that this node takes on. */
    long mostMegabytes() {
        return alone ? Long.MAX_VALUE : Sizes.megabytes(memoryBytes);
    }
}
