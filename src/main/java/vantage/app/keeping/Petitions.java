package vantage.app.keeping;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.storage.DataFolder;

/**
 * How a command has the running service do a {@link Petition}, since only that can open the database. They exchange files in
 * the data folder, so only who may write there can name a path, and nothing listens for it on the network.
 */
@Component
public final class Petitions implements DisposableBean {
    private static final Logger LOG = Logger.getLogger(Petitions.class.getName());
    private static final String FOLDER = "petitions";
    private static final String ASKED = ".asked";
    private static final String TAKEN = ".taken";
    private static final String ANSWERED = ".answered";
    private static final Duration LOOK_EVERY = Duration.ofMillis(250);
    /** A service that has not touched a petition for this long is taken to have ended. */
    private static final Duration SILENCE = Duration.ofSeconds(20);

    private final Path folder;
    private final Keeper keeper;
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService work = Executors.newSingleThreadExecutor();

    private final Future<?> looking;

    record Answer(@Nullable Report report, @Nullable String refusal) {}

    Petitions(DataFolder data, Keeper keeper) throws IOException {
        this.keeper = keeper;
        folder = data.path().resolve(FOLDER);
        FileSystemUtils.deleteRecursively(folder);
        Files.createDirectories(folder);
        long every = LOOK_EVERY.toMillis();
        looking = watch.scheduleWithFixedDelay(this::look, every, every, TimeUnit.MILLISECONDS);
    }

    /** Waits for the report of the service that holds this data folder. Empty if none does. */
    public static Optional<Report> ask(Path data, Petition petition) throws IOException, InterruptedException {
        if (!Files.isDirectory(data.resolve(FOLDER))) {
            return Optional.empty();
        }
        Path asked = data.resolve(FOLDER).resolve(UUID.randomUUID() + ASKED);
        Path answered = renamed(asked, ANSWERED);
        Durable.replace(asked, out -> out.write(JsonMapper.shared().writeValueAsBytes(petition)));
        while (Files.notExists(answered) && isHeeded(asked)) {
            Thread.sleep(LOOK_EVERY.toMillis());
        }
        Files.deleteIfExists(asked);
        Files.deleteIfExists(renamed(asked, TAKEN));
        if (Files.notExists(answered)) {
            return Optional.empty();
        }
        Answer answer = JsonMapper.shared().readValue(answered, Answer.class);
        Files.delete(answered);
        if (answer.refusal() != null) {
            throw new BadInputException(answer.refusal());
        }
        return Optional.ofNullable(answer.report());
    }

    @Override
    public void destroy() throws IOException {
        looking.cancel(false);
        watch.shutdown();
        // Not interrupted, since that would close the database's file under every thread.
        work.shutdown();
        FileSystemUtils.deleteRecursively(folder);
    }

    private static boolean isHeeded(Path asked) {
        long touched = Math.max(
                asked.toFile().lastModified(), renamed(asked, TAKEN).toFile().lastModified());
        return System.currentTimeMillis() - touched < SILENCE.toMillis();
    }

    /** Takes new petitions, and touches those in hand to show that the service lives. It is never run again if it throws. */
    private void look() {
        try (DirectoryStream<Path> waiting = Files.newDirectoryStream(folder, "*{" + ASKED + "," + TAKEN + "}")) {
            for (Path petition : waiting) {
                Path taken = renamed(petition, TAKEN);
                if (petition.equals(taken)) {
                    Files.setLastModifiedTime(taken, FileTime.from(Instant.now()));
                } else {
                    // Only its owner may touch a file, and the command may be another user's, such as root's.
                    Files.copy(petition, taken, StandardCopyOption.REPLACE_EXISTING);
                    Files.delete(petition);
                    work.execute(() -> run(taken));
                }
            }
        } catch (IOException | DirectoryIteratorException | OutOfMemoryError passing) {
            LOG.log(Level.FINE, "The petitions could not be looked at just now", passing);
        }
    }

    private void run(Path taken) {
        Answer answer;
        try {
            answer = new Answer(
                    JsonMapper.shared().readValue(taken, Petition.class).runBy(keeper), null);
        } catch (BadInputException refusal) {
            answer = new Answer(null, refusal.getMessage());
        } catch (RuntimeException | VirtualMachineError fault) {
            LOG.log(Level.SEVERE, "A petition failed", fault);
            answer = new Answer(null, "The service could not finish this. Its log, vantage.log, says why.");
        }
        byte[] bytes = JsonMapper.shared().writeValueAsBytes(answer);
        try {
            Durable.replace(renamed(taken, ANSWERED), out -> out.write(bytes));
        } catch (IOException e) {
            LOG.log(Level.WARNING, "A petition could not be answered", e);
        } finally {
            FileUtils.deleteQuietly(taken.toFile());
        }
    }

    private static Path renamed(Path petition, String ending) {
        return petition.resolveSibling(Folders.nameOf(petition).replaceFirst("\\.\\w+$", ending));
    }
}
