package vantage.app.capture.live;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.processes.Outages;

/** Does the chores of captures in the background: those of one capture one at a time, and the captures in rotation. */
@Component
final class Tender implements DisposableBean {
    private static final Logger LOG = Logger.getLogger(Tender.class.getName());
    private static final int THREADS = 2;
    private static final Duration REST_IN_AN_OUTAGE = Duration.ofSeconds(2);
    private static final String OUR_FAULT = "Vantage could not go on with this capture, and no scan was lost."
            + " If trying again does not help, your administrator will find the details in the log.";

    private final Situations situations;
    private final Sessions sessions;
    private final Chores chores;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, work -> new Thread(work, "capture"));

    /** The captures that are queued or being tended, and whether each has been nudged since its tending began. */
    private final Map<String, Boolean> nudged = new ConcurrentHashMap<>();

    Tender(Situations situations, Sessions sessions, Chores chores) {
        this.situations = situations;
        this.sessions = sessions;
        this.chores = chores;
    }

    @EventListener(ContextRefreshedEvent.class)
    void takeUpWhatWasLeft() {
        sessions.unclosed().forEach(session -> nudge(session.id()));
    }

    void nudge(String id) {
        if (nudged.put(id, true) == null) {
            queue(id);
        }
    }

    /** Reads a capture. Limits change and orders lapse without a word to it, and this is when that is noticed. */
    Situation lookAt(String id) {
        Situation now = situations.of(id);
        if (now.phase() == Phase.THINKING || now.orderIsVoid()) {
            nudge(id);
        }
        return now;
    }

    /** An interrupt would close the database's file, so the chores that have begun are waited for. */
    @Override
    public void destroy() throws InterruptedException {
        synchronized (this) {
            threads.shutdown();
        }
        threads.awaitTermination(1, TimeUnit.MINUTES);
    }

    private synchronized void queue(String id) {
        if (!threads.isShutdown()) {
            threads.execute(() -> tend(id));
        }
    }

    private void tend(String id) {
        nudged.put(id, false);
        boolean more = false;
        try {
            more = !threads.isShutdown() && chores.doNext(situations.of(id));
        } catch (BadInputException refusal) {
            sessions.trouble(id, refusal.getMessage());
        } catch (RuntimeException | VirtualMachineError failure) {
            if (Outages.behind(failure).isPresent()) {
                LockSupport.parkNanos(REST_IN_AN_OUTAGE.toNanos());
                more = true;
            } else {
                LOG.log(Level.SEVERE, "Capture " + id, failure);
                sessions.trouble(id, OUR_FAULT);
            }
        } finally {
            if (more || !nudged.remove(id, false)) {
                queue(id);
            }
        }
    }
}
