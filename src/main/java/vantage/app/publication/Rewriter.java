package vantage.app.publication;

import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Brings stored records up to date in the background, so that a harvest after a large change need not wait for each. */
@Component
final class Rewriter implements SmartLifecycle {
    private static final Logger LOG = Logger.getLogger(Rewriter.class.getName());
    private static final int PAUSE_SECONDS = 5;

    private final PublicationTable table;
    private final Recording recording;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private volatile boolean running;

    Rewriter(PublicationTable table, Recording recording) {
        this.table = table;
        this.recording = recording;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // a round logs its own failures
    public void start() {
        running = true;
        thread.scheduleWithFixedDelay(() -> logged(this::round), PAUSE_SECONDS, PAUSE_SECONDS, TimeUnit.SECONDS);
    }

    /** It is not interrupted, since that would close the database's file under everybody. */
    @Override
    public void stop() {
        running = false;
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private void round() {
        Optional<String> next = table.nextBehind("");
        while (running && next.isPresent()) {
            String key = next.get();
            logged(() -> recording.rewrite(key));
            next = table.nextBehind(key);
        }
    }

    private static void logged(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            LOG.log(Level.WARNING, "Public records could not be rewritten.", failure);
        }
    }
}
