package vantage.app.production;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Import;
import org.springframework.stereotype.Component;
import vantage.app.storage.Tenancy;
import vantage.processes.Workflow;

/** Keeps the crew at work for as long as the service or the worker runs, and the service abreast of the workers. */
@Component
@Import({Crewing.class, Housekeeping.class})
public final class Background implements SmartLifecycle {
    private final Crew crew;
    private final Housekeeping housekeeping;

    /** A worker has none. */
    private final ObjectProvider<Directory> directory;

    private volatile @Nullable ScheduledExecutorService rounds;

    Background(
            Crew crew,
            Housekeeping housekeeping,
            ObjectProvider<Directory> directory,
            Tenancy tenancy,
            Workflow workflow) {
        this.crew = crew;
        this.housekeeping = housekeeping;
        this.directory = directory;
        directory.ifAvailable(lists -> tenancy.listen(new Tenancy.Listener() {
            @Override
            public void moved(String digitisationId) {
                workflow.heardOf(digitisationId);
                housekeeping.takeStockSoon();
            }

            @Override
            public void missedSome() {
                lists.distrust();
                housekeeping.takeStockSoon();
            }
        }));
    }

    /** Completes, with the reason, when a worker may take no more steps. */
    public CompletableFuture<String> dismissal() {
        return housekeeping.dismissal();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // a round throws nothing
    public void start() {
        directory.ifAvailable(Directory::all); // so that no page waits for the first index
        crew.start();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(round -> {
            var thread = new Thread(round, "housekeeping");
            thread.setDaemon(true);
            return thread;
        });
        timer.scheduleWithFixedDelay(housekeeping::doARound, 0, Housekeeping.EVERY.toMillis(), TimeUnit.MILLISECONDS);
        rounds = timer;
    }

    @Override
    public void stop() {
        ScheduledExecutorService timer = rounds;
        rounds = null;
        if (timer != null) {
            timer.shutdown();
        }
        crew.stop();
    }

    @Override
    public boolean isRunning() {
        return rounds != null;
    }
}
