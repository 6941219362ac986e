package vantage.processes;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Tells listeners that a process may have moved, but only once other threads can see where to. */
final class Moves {
    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
    private volatile Consumer<String> relay = id -> {};

    /** Unlike a listener, it is called at once and within the transaction. */
    void relayBy(Consumer<String> relay) {
        this.relay = relay;
    }

    /** Returns what ends the listening. */
    Runnable listen(Consumer<String> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void announce(String id) {
        relay.accept(id);
        if (TransactionSynchronizationManager.isSynchronizationActive()) {
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    tell(id);
                }
            });
        } else {
            tell(id);
        }
    }

    void tell(String id) {
        listeners.forEach(listener -> listener.accept(id));
    }
}
