package vantage.app.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import vantage.app.BadInputException;
import vantage.app.files.Sha256;
import vantage.app.storage.DataFolder;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.engine.work.Workers;
import vantage.rules.search.SearchRules;
import vantage.sensor.read.BadScanException;

/**
 * Runs searches for pages and programs, which ask and come back for the answer. They take turns in one {@link Lane}, so
 * that no number of them can starve the service. The latest answers are kept in memory.
 */
@Component
public final class Searches implements AutoCloseable {
    /** A scan is held in memory whole while it is read, and a search needs only a few thousand of its points. */
    public static final int MOST_MEGABYTES = 256;

    private static final Logger LOG = Logger.getLogger(Searches.class.getName());
    private static final int MATCHES = 12;
    private static final int MOST_WAITING = 8;
    private static final int MOST_KEPT = 500;

    private final Holdings holdings;
    private final Path queries;
    private final Lane lane = new Lane(MOST_WAITING);
    private final Map<String, Search> kept = new LinkedHashMap<>();

    /**
     * A model to search with.
     *
     * @param name the library's model of this name is the thing itself, and is left out
     * @param version tells it from other models that have had the name
     */
    public record Subject(String name, String version, Supplier<Mesh> mesh) {}

    Searches(Holdings holdings, DataFolder data) throws IOException {
        this.holdings = holdings;
        queries = data.path().resolve("queries");
        FileSystemUtils.deleteRecursively(queries);
    }

    public Subject subjectOf(LibraryModel model) {
        return new Subject(
                model.name(), model.sha256(), () -> holdings.library().surfaceOf(model));
    }

    public synchronized Optional<Search> find(String id) {
        return Optional.ofNullable(kept.get(id));
    }

    /** The search with this model in the library as it is now, if one has been begun and has not failed. */
    public Optional<Search> find(Subject subject) {
        return find(idOf(subject)).filter(search -> search.problem() == null);
    }

    /** Asking again costs nothing until the model or the library changes. */
    public synchronized Search begin(Subject subject) {
        return find(subject)
                .orElseGet(() -> begin(
                        idOf(subject),
                        subject.name(),
                        subject.name(),
                        Kind.MODEL,
                        () -> Inquiry.ofModel(subject.mesh().get(), subject.name(), lane.workers())));
    }

    /**
     * Takes the file over, and deletes it once it has been read. It does not join the library.
     *
     * @param sherd whether its sender says that it is one; otherwise the rules tell what it is
     */
    public Search begin(Path scan, String name, boolean sherd) throws IOException {
        if (Files.size(scan) > MOST_MEGABYTES * FileUtils.ONE_MB) {
            throw new BadInputException(name + " is larger than " + MOST_MEGABYTES
                    + " MB. A search needs little detail: export a lighter copy, and send that.");
        }
        String id = UUID.randomUUID().toString();
        Path file = Files.move(scan, Files.createDirectories(queries).resolve(id));
        try {
            return begin(id, name, "", sherd ? Kind.SHERD : null, () -> readOnce(file, name));
        } catch (BadInputException busy) {
            Files.delete(file);
            throw busy;
        }
    }

    @Override
    public void close() {
        lane.close();
    }

    private synchronized Search begin(
            String id, String subject, String itself, @Nullable Kind kind, Supplier<Inquiry> query) {
        lane.begin(() -> keep(run(id, subject, itself, kind, query)));
        return keep(new Search(id, subject, null, null));
    }

    private synchronized Search keep(Search search) {
        kept.remove(search.id());
        kept.put(search.id(), search);
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return search;
    }

    private Search run(String id, String subject, String itself, @Nullable Kind kind, Supplier<Inquiry> query) {
        try {
            Workers workers = lane.workers();
            var finder = new Finder(
                    method -> holdings.snapshot(method, workers), new Finder.Wish(MATCHES + 1, kind, null), workers);
            Answer answer = finder.answer(List.of(query)).get(0);
            return answer instanceof Answer.Found found
                    ? new Search(id, subject, findings(found, itself), null)
                    : new Search(id, subject, null, ((Answer.Refused) answer).reason());
        } catch (BadInputException | BadScanException refusal) {
            return new Search(id, subject, null, refusal.getMessage());
        } catch (IOException | RuntimeException | OutOfMemoryError fault) {
            LOG.log(Level.SEVERE, "The search with " + subject + " failed", fault);
            return new Search(
                    id, subject, null, "The search failed. Your administrator will find the details in the log.");
        }
    }

    private static Search.Findings findings(Answer.Found found, String itself) {
        Snapshot library = found.library();
        String own = LibraryModel.tidy(itself);
        List<Match> matches = found.matches().stream()
                .filter(match -> !match.name().equals(own))
                .limit(MATCHES)
                .toList();
        SearchRules.Reading reading = library.read(matches);
        return new Search.Findings(
                new Search.Verdict(
                        found.kind(),
                        found.kindReason(),
                        found.kindDoubt(),
                        reading.resemblance().value(),
                        reading.resemblance().reason(),
                        reading.suggestion().value().type(),
                        reading.suggestion().reason()),
                matches.stream()
                        .map(match -> new Search.Likeness(
                                library.catalogue().find(match.name()).orElseThrow(),
                                match.score(),
                                library.read(List.of(match)).resemblance().value()))
                        .toList());
    }

    private String idOf(Subject subject) {
        return Sha256.of(subject.name() + "\n" + subject.version() + "\n" + holdings.state());
    }

    private Inquiry readOnce(Path file, String name) {
        try {
            return Inquiry.ofFile(file, name, lane.workers());
        } finally {
            FileUtils.deleteQuietly(file.toFile());
        }
    }
}
