package vantage.app.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.storage.DataFolder;
import vantage.engine.retrieve.DepthViews;
import vantage.engine.retrieve.Method;
import vantage.engine.work.Workers;

/** The library as a running service reads it. Its catalogue is read again only when somebody has changed it. */
@Component
public final class Holdings {
    private final Library library;
    private @Nullable Edition last;

    private record Edition(
            List<?> mark, Catalogue catalogue, List<LibraryModel> models, String state, Map<String, Snapshot> opened) {}

    Holdings(DataFolder data) {
        library = new Library(data.path());
    }

    /** In order of name. */
    public List<LibraryModel> models() {
        return current().models();
    }

    public Optional<LibraryModel> find(String name) {
        return current().catalogue().find(name);
    }

    /** As {@link Library#forGuidance}. */
    public Snapshot snapshot(Workers workers) throws IOException {
        return kept("for guidance", DepthViews.hasty(), workers);
    }

    /** Kept until the library changes. */
    Snapshot snapshot(Method method, Workers workers) throws IOException {
        return kept(method.name(), method, workers);
    }

    private Snapshot kept(String key, Method method, Workers workers) throws IOException {
        Map<String, Snapshot> opened = current().opened();
        Snapshot snapshot = opened.get(key);
        if (snapshot == null) {
            snapshot = library.snapshot(method, workers);
            opened.put(key, snapshot);
        }
        return snapshot;
    }

    Library library() {
        return library;
    }

    /** As {@link Catalogue#state}. */
    String state() {
        return current().state();
    }

    private synchronized Edition current() {
        try {
            List<?> mark = library.edition();
            if (last == null || !last.mark().equals(mark)) {
                Catalogue catalogue = library.catalogue();
                last = new Edition(mark, catalogue, catalogue.models(), catalogue.state(), new ConcurrentHashMap<>());
            }
            return last;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
