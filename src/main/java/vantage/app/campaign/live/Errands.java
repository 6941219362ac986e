package vantage.app.campaign.live;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.engine.work.Progress;

/** Runs the long work on campaigns in the background, one piece at a time, so that only one large plan is in memory. */
@Component
final class Errands {
    private static final Logger LOG = Logger.getLogger(Errands.class.getName());
    private static final Duration PATIENCE_AT_CLOSE = Duration.ofSeconds(20);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        var daemon = new Thread(work, "planning");
        daemon.setDaemon(true);
        return daemon;
    });
    private final Map<Campaign, Integer> pending = new HashMap<>();
    private final Map<Campaign, String> failures = new ConcurrentHashMap<>();
    private final Map<Campaign, Activity> running = new ConcurrentHashMap<>();

    /** What goes wrong is kept as the campaign's {@link #failure}, until more is asked of it. */
    synchronized void ask(Campaign campaign, Activity.Kind kind, Consumer<Progress> work) {
        failures.remove(campaign);
        follow(campaign, kind, work);
    }

    /** As {@link #ask}, but an earlier failure stays to be read. */
    synchronized void follow(Campaign campaign, Activity.Kind kind, Consumer<Progress> work) {
        if (!thread.isShutdown()) {
            pending.merge(campaign, 1, Integer::sum);
            thread.execute(() -> run(campaign, kind, work));
        }
    }

    synchronized @Nullable Activity activity(Campaign campaign) {
        return pending.containsKey(campaign)
                ? running.getOrDefault(campaign, new Activity(Activity.Kind.WAITING, 0))
                : null;
    }

    @Nullable
    String failure(Campaign campaign) {
        return failures.get(campaign);
    }

    /** Returns when nothing is left to do for the campaign, or the time is up. */
    synchronized void await(Campaign campaign, Duration most) {
        long end = System.nanoTime() + most.toNanos();
        try {
            while (pending.containsKey(campaign) && end - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Runs while the database is still open. The thread is never interrupted, since that would close the database's file. */
    @EventListener(ContextClosedEvent.class)
    void stop() {
        synchronized (this) {
            thread.shutdown();
        }
        try {
            if (!thread.awaitTermination(PATIENCE_AT_CLOSE.toSeconds(), TimeUnit.SECONDS)) {
                LOG.warning("Work on a campaign was left unfinished");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run(Campaign campaign, Activity.Kind kind, Consumer<Progress> work) {
        Progress progress = share -> running.put(campaign, new Activity(kind, share));
        try {
            progress.reached(0);
            work.accept(progress);
        } catch (BadInputException refusal) {
            failures.putIfAbsent(campaign, String.valueOf(refusal.getMessage()));
        } catch (RuntimeException | VirtualMachineError fault) {
            LOG.log(Level.SEVERE, "Work on the campaign " + campaign.id() + " failed", fault);
            failures.putIfAbsent(
                    campaign,
                    "Something went wrong in Vantage, and the work was stopped. Try again. If it fails again, an"
                            + " administrator will find the cause in the log.");
        } finally {
            end(campaign);
        }
    }

    private synchronized void end(Campaign campaign) {
        running.remove(campaign);
        pending.computeIfPresent(campaign, (key, count) -> count == 1 ? null : count - 1);
        notifyAll();
    }
}
