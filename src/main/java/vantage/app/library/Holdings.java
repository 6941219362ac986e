package vantage.app.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.storage.DataFolder;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.work.Workers;

/** The library as a running service reads it. Its catalogue is read again only when somebody has changed it. */
@Component
public final class Holdings {
    private final Library library;
    private @Nullable Edition last;

    private record Edition(List<?> mark, Catalogue catalogue, List<LibraryModel> models, String state) {}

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

    public Snapshot snapshot(Workers workers) throws IOException {
        return library.snapshot(Methods.standard(), workers);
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
                last = new Edition(mark, catalogue, catalogue.models(), catalogue.state());
            }
            return last;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
