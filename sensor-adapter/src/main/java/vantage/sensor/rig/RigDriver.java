package vantage.sensor.rig;

import java.util.Optional;
import vantage.engine.view.Sightlines;
import vantage.engine.work.Workers;

/** Whatever takes the views of a capture. For one thread. */
public interface RigDriver extends AutoCloseable {
    /** What it is, in words. With its greeting, this tells one capture's rig from another's. */
    String name();

    Greeting greeting();

    /**
     * Takes the view from one of the greeting's stops, and waits for it. This moves a real object.
     *
     * @throws RigException if the rig fails
     */
    Reply take(int stop);

    /** Whether a person sets each view, by eye. */
    default boolean isByHand() {
        return false;
    }

    /** What each stop truly shows. Only a simulator knows, and it must not be used to choose views. */
    default Optional<Sightlines> truth(Workers workers) {
        return Optional.empty();
    }

    /** Lets the rig go, and leaves nothing running. May be called twice. */
    @Override
    default void close() {}
}
