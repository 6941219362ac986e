package vantage.app.station;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;

/**
 * Serves one rig. It only ever calls out, so the scanner's computer needs no open port, and all that it takes from the
 * service is the number of a stop. An answer stays in the spool until the service has it.
 */
public final class Station {
    /** How long an idle station waits before it asks again. */
    public static final Duration PAUSE = Duration.ofMillis(500);

    private static final Duration HEARTBEAT = Duration.ofSeconds(3);

    private final Line line;
    private final Spool spool;
    private final Duty duty;
    private final Consumer<String> screen;
    private final Duration pause;
    private volatile @Nullable Post post;
    private boolean lost;

    public Station(Line line, Spool spool, Duty duty, Consumer<String> screen, Duration pause) {
        this.line = line;
        this.spool = spool;
        this.duty = duty;
        this.screen = screen;
        this.pause = pause;
    }

    /**
     * Runs until its thread is interrupted.
     *
     * @param rigName null if the service has only one rig
     * @throws BadInputException if the service turns the station away
     */
    public void serve(@Nullable String rigName) throws IOException, InterruptedException {
        var heart = new Thread(this::beat, "station-heartbeat");
        heart.start();
        try {
            while (true) {
                if (!round(rigName)) {
                    Thread.sleep(pause.toMillis());
                }
            }
        } catch (Line.Refused refusal) {
            throw new BadInputException(Objects.requireNonNull(refusal.getMessage()), refusal);
        } finally {
            heart.interrupt();
        }
    }

    private boolean round(@Nullable String rigName) throws Line.Refused, IOException, InterruptedException {
        try {
            Post at = post == null ? join(rigName) : Objects.requireNonNull(post);
            boolean busy = deliver() || duty.attend(at);
            if (lost) {
                screen.accept("The service answers again.");
            }
            lost = false;
            return busy;
        } catch (Line.Lost silence) {
            if (!lost) {
                screen.accept("No Vantage answers at " + line.address() + " (" + silence.getMessage()
                        + "). The station keeps what it has, and goes on trying.");
            }
            lost = true;
            return false;
        }
    }

    private Post join(@Nullable String rigName) throws Line.Lost, Line.Refused, InterruptedException {
        Map<String, String> rigs = line.rigs();
        String name = rigs.keySet().stream()
                .filter(each -> rigName == null ? rigs.size() == 1 : each.equalsIgnoreCase(rigName.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        rigs.isEmpty()
                                ? "The service has no rig yet. Describe this one at " + line.address() + "/rigs."
                                : "Say with --name which rig this is: " + String.join(", ", rigs.keySet()) + "."));
        var joined = new Post(line, spool, Objects.requireNonNull(rigs.get(name)), screen);
        duty.join(joined);
        screen.accept("Serving " + name + " for " + line.address() + ". To stop, press Ctrl+C.");
        post = joined;
        return joined;
    }

    /** Returns whether there was an answer to deliver. A scan that is refused is kept, and the page is told why. */
    private boolean deliver() throws Line.Lost, IOException, InterruptedException {
        Answer answer = spool.answer().orElse(null);
        if (answer == null) {
            return false;
        }
        Order order = Objects.requireNonNull(spool.order());
        try {
            line.send(order, spool.stationId(), answer, spool.scan());
            screen.accept("    " + (answer.kind() == Answer.Kind.SCAN ? "Sent " : "") + answer.words());
        } catch (Line.Refused refusal) {
            if (answer.kind() == Answer.Kind.SCAN) {
                screen.accept("    " + refusal.getMessage() + " The scan is kept as " + spool.setAside(answer.words()));
                spool.hold(order, Answer.failure(Objects.requireNonNull(refusal.getMessage())));
                return true;
            }
        }
        spool.delivered();
        return true;
    }

    /** Keeps the page's light on while a view or an upload takes its time. */
    private void beat() {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                Thread.sleep(HEARTBEAT.toMillis());
                Post at = post;
                if (at != null) {
                    at.order();
                }
            } catch (Line.Lost | Line.Refused | BadInputException metByTheNextRound) {
                // The station's own thread reports these.
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
