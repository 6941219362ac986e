package vantage.app.production.web;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.production.Chronicle;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;

/** Turns the parts of an address into the things that they name, or into a 404. */
@Component
final class Finder {
    private final Directory directory;
    private final Chronicle chronicle;

    Finder(Directory directory, Chronicle chronicle) {
        this.directory = directory;
        this.chronicle = chronicle;
    }

    Entry object(ObjectKey key) {
        return directory.get(key.number());
    }

    /** Without an id, the object's current one. */
    String digitisation(ObjectKey key, @Nullable String id) {
        return chronicle
                .choose(object(key), id)
                .orElseThrow(() -> new NotFoundException(key.number() + " has no such digitisation."));
    }
}
