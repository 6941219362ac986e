package vantage.app.production;

import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Keeps the crew at work for as long as the service runs. */
@Component
final class Background implements SmartLifecycle {
    private final Crew crew;
    private volatile boolean running;

    Background(Crew crew) {
        this.crew = crew;
    }

    @Override
    public void start() {
        crew.start();
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        crew.stop();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
