package vantage.engine.retrieve;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A part of a stored model that is unpacked when it is first wanted, and kept for as long as there is memory to spare. */
public final class Unpacked<T> {
    private final Supplier<T> unpacking;
    private SoftReference<@Nullable T> kept = new SoftReference<>(null);

    public Unpacked(Supplier<T> unpacking) {
        this.unpacking = unpacking;
    }

    public synchronized T get() {
        T part = kept.get();
        if (part == null) {
            part = unpacking.get();
            kept = new SoftReference<>(part);
        }
        return part;
    }
}
