package vantage.app.cli.frame;

import java.util.List;

/** Starts slow engines on a spare core, while the command does something else. */
public final class WarmUp {
    private WarmUp() {}

    /** Name them in the order in which they will be needed. */
    public static void start(Runnable... engines) {
        Thread thread = new Thread(() -> List.of(engines).forEach(Runnable::run), "warm-up");
        thread.setDaemon(true);
        thread.start();
    }
}
