package vantage.app.cli;

import java.util.List;

/** Starts slow engines on a spare core, while the command does something else. */
final class WarmUp {
    private WarmUp() {}

    /** Name them in the order in which they will be needed. */
    static void start(Runnable... engines) {
        Thread thread = new Thread(() -> List.of(engines).forEach(Runnable::run), "warm-up");
        thread.setDaemon(true);
        thread.start();
    }
}
