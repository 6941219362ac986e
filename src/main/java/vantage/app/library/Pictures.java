package vantage.app.library;

import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.stereotype.Component;

/** Gives the pictures of the library's models. Each is taken when it is first wanted, one at a time, and then kept. */
@Component
public final class Pictures implements AutoCloseable {
    /** Each holds one of the server's threads while it waits. A browser asks for six at once. */
    private static final int MOST_WAITING = 48;

    private final Holdings holdings;
    private final Lane lane = new Lane(MOST_WAITING);

    Pictures(Holdings holdings) {
        this.holdings = holdings;
    }

    /** A JPEG file. */
    public Path of(LibraryModel model) {
        Path file = holdings.library().pictureOf(model);
        if (Files.notExists(file)) {
            lane.await(() -> {
                if (Files.notExists(file)) {
                    holdings.library().takePicture(model, lane.workers());
                }
            });
        }
        return file;
    }

    @Override
    public void close() {
        lane.close();
    }
}
