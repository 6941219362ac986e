package vantage.app.capture.live;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.capture.ScanStore;
import vantage.app.capture.account.View;
import vantage.app.files.Sha256;
import vantage.app.storage.FileStore;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigException;

/** Takes in scans, from a person or a rig, so that each is stored before it is acknowledged and counted once. */
@Component
final class ScanInbox {
    private final Situations situations;
    private final FileStore store;

    ScanInbox(Situations situations, FileStore store) {
        this.situations = situations;
        this.store = store;
    }

    /**
     * Does nothing if the scan has come before, for a turn that has passed.
     *
     * @param awaited throws unless the capture waits for this scan
     */
    void admit(Situation before, int turn, Reply.Scanned given, Consumer<Situation> awaited) {
        String sha256 = Sha256.of(given.bytes()::writeTo);
        if (isRepeat(before, turn, sha256)) {
            return;
        }
        awaited.accept(before);
        // A simulator gives the same bytes for the same stop, and a scan that was refused may have been meant for this
        // view.
        Optional<Integer> twin = viewWith(before, sha256, View::accepted);
        if (twin.isPresent() && !before.drive().isSimulated()) {
            throw new BadInputException(
                    given.name() + " is the scan of view " + twin.get() + " again. This view needs a new scan.");
        }
        View.StoredScan scan = keep(before, given);
        situations.change(before.id(), now -> {
            if (!isRepeat(now, turn, sha256)) {
                awaited.accept(now);
                situations.answer(now, scan, null);
            }
        });
    }

    private View.StoredScan keep(Situation now, Reply.Scanned given) {
        try {
            return new ScanStore(store, now.greeting().units())
                    .keep(now.journal().views().size() + 1, given)
                    .scan();
        } catch (RigException e) {
            throw new BadInputException(Objects.requireNonNull(e.getMessage()), e);
        }
    }

    private static boolean isRepeat(Situation now, int turn, String sha256) {
        return turn < now.turn().number() && viewWith(now, sha256, view -> true).isPresent();
    }

    private static Optional<Integer> viewWith(Situation now, String sha256, Predicate<View> among) {
        List<View> views = now.journal().views();
        return IntStream.rangeClosed(1, views.size())
                .filter(number -> {
                    View view = views.get(number - 1);
                    return among.test(view)
                            && view.scan() != null
                            && sha256.equals(view.scan().sha256());
                })
                .boxed()
                .findFirst();
    }
}
