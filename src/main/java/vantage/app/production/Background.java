package vantage.app.production;

import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Keeps the crew at work for as long as the service runs. */
@Component
final class Background implements SmartLifecycle {
    private final Crew crew;
    private final Directory directory;
    private volatile boolean running;

    Background(Crew crew, Directory directory) {
        this.crew = crew;
        this.directory = directory;
    }

    @Override
    public void start() {
        directory.all(); // so that no page waits for the first index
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
