package vantage.app.station;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.rig.FolderWatch;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigException;

/**
 * A folder in which a person saves each scan. A file is passed over only if it is older than its view's order, or was
 * there while the service wanted no view, or another one. So one that is saved while the station is down, or cut off, is
 * still sent.
 */
public final class WatchedFolder extends Duty {
    private static final int GLANCES_FOR_EACH_CALL = 3;

    private final Path folder;
    private final Duration quiet;
    private @Nullable FolderWatch watch;
    private boolean folderLost;

    public WatchedFolder(Path folder, Duration quiet) {
        FolderWatch.namesIn(folder); // refuses what is no folder
        this.folder = folder.toAbsolutePath().normalize();
        this.quiet = quiet;
    }

    @Override
    void join(Post post) throws Line.Lost, Line.Refused, InterruptedException {
        post.join("FOLDER", new byte[0]);
    }

    /** A folder on a network share may come and go, so the station waits for it. */
    @Override
    boolean attend(Post post) throws Line.Lost, Line.Refused, IOException, InterruptedException {
        try {
            return look(post);
        } catch (RigException gone) {
            post.note("The station cannot read the folder " + folder + ". It goes on when it can.");
            folderLost = true;
            return false;
        }
    }

    @Override
    public void close() {}

    private boolean look(Post post) throws Line.Lost, Line.Refused, IOException, InterruptedException {
        Set<String> beforeAsking = FolderWatch.namesIn(folder);
        Order order = post.order().orElse(null);
        Spool spool = post.spool();
        boolean withdrawn = spool.order() != null && !spool.order().equals(order);
        if (withdrawn || folderLost) {
            watch = null;
            folderLost = false;
            post.note("");
        }
        Spool.PassedOver old = spool.passedOver();
        if (old == null || !old.folder().equals(folder.toString())) {
            old = new Spool.PassedOver(folder.toString(), beforeAsking);
        } else if (order == null || withdrawn) {
            old = passOver(beforeAsking, old, post);
        } else if (spool.order() == null) {
            old = passOver(savedBefore(order, beforeAsking, old), old, post);
        }
        spool.await(order, old);
        if (order != null) {
            await(order, old, post);
        }
        return order != null;
    }

    /** While the station was off, the scanner may have been used for something else. */
    private Set<String> savedBefore(Order order, Set<String> names, Spool.PassedOver old) {
        long asked = order.since().toEpochMilli();
        return names.stream()
                .filter(name -> old.names().contains(name)
                        || folder.resolve(name).toFile().lastModified() < asked)
                .collect(Collectors.toSet());
    }

    private static Spool.PassedOver passOver(Set<String> names, Spool.PassedOver old, Post post) {
        List<String> unasked = names.stream()
                .filter(name -> !old.names().contains(name) && ScanFiles.isScan(name))
                .sorted()
                .toList();
        if (!unasked.isEmpty()) {
            post.note("A scan that was saved before its view was asked for is not sent. If it is of the view that the"
                    + " page asks for, save it again under a new name. Not sent: " + String.join(", ", unasked));
        }
        return new Spool.PassedOver(old.folder(), names);
    }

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
