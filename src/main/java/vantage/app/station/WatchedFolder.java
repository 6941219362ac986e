package vantage.app.station;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import vantage.sensor.rig.FolderWatch;
import vantage.sensor.rig.Reply;

/**
 * A folder in which a person saves each scan. A file is passed over only if it was there while the service wanted no
 * view, or another one. So one that is saved while the station is down, or cut off, is still sent.
 */
public final class WatchedFolder extends Duty {
    private static final int GLANCES_FOR_EACH_CALL = 3;

    private final Path folder;
    private final Duration quiet;
    private @Nullable FolderWatch watch;

    public WatchedFolder(Path folder, Duration quiet) {
        FolderWatch.namesIn(folder); // refuses what is no folder
        this.folder = folder.toAbsolutePath().normalize();
        this.quiet = quiet;
    }

    @Override
    void join(Post post) throws Line.Lost, Line.Refused, InterruptedException {
        post.join("FOLDER", new byte[0]);
    }

    @Override
    boolean attend(Post post) throws Line.Lost, Line.Refused, IOException, InterruptedException {
        Set<String> beforeAsking = FolderWatch.namesIn(folder);
        Order order = post.order().orElse(null);
        Spool spool = post.spool();
        Spool.PassedOver old = spool.passedOver();
        boolean withdrawn = spool.order() != null && !spool.order().equals(order);
        if (order == null || withdrawn || old == null || !old.folder().equals(folder.toString())) {
            old = new Spool.PassedOver(folder.toString(), beforeAsking);
            watch = null;
            post.note("");
        }
        spool.await(order, old);
        if (order != null) {
            await(order, old, post);
        }
        return order != null;
    }

    @Override
    public void close() {}

    private void await(Order order, Spool.PassedOver old, Post post) throws IOException, InterruptedException {
        if (watch == null) {
            watch = new FolderWatch(folder, old.names(), post::note, quiet);
            post.say(order.object() + ": " + order.label() + ". Save the scan under a new name.");
        }
        Optional<Reply.Scanned> saved = Optional.empty();
        for (int glance = 0; glance < GLANCES_FOR_EACH_CALL && saved.isEmpty(); glance++) {
            saved = watch.glance();
        }
        if (saved.isPresent()) {
            Set<String> names = new TreeSet<>(old.names());
            names.add(saved.get().name());
            post.spool().hold(order, saved.get(), new Spool.PassedOver(old.folder(), names));
            watch = null;
            post.note("");
        }
    }
}
