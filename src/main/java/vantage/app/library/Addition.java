package vantage.app.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vantage.app.BadInputException;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Method;
import vantage.sensor.read.BadScanException;

/** One batch of offers on its way into the library, while its lock is held. */
final class Addition {
    private final Shelves shelves;
    private final Indexes indexes;
    private final List<Method> methods;
    private final boolean replace;
    private final Set<String> namesTaken = new HashSet<>();
    private Catalogue catalogue;

    /** An offer whose files are stored, under this hash; or else the reason why not. */
    record Stored(Offer offer, String sha256, String refusal) {}

    Addition(Shelves shelves, Indexes indexes, Catalogue catalogue, List<Method> methods, boolean replace) {
        this.shelves = shelves;
        this.catalogue = catalogue;
        this.indexes = indexes;
        this.methods = methods;
        this.replace = replace;
    }

    Catalogue catalogue() {
        return catalogue;
    }

    /** The slow part, which several threads may do at once. */
    Stored store(Offer offer) {
        try {
            Mesh surface = offer.measuredSurface();
            String sha256 = Library.hashOf(surface);
            shelves.put(sha256, surface);
            indexes.describe(sha256, methods);
            return new Stored(offer, sha256, "");
        } catch (BadInputException | BadScanException refusal) {
            return new Stored(offer, "", String.valueOf(refusal.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Enters a stored offer in the catalogue. Of two different offers with one name, the first is kept. */
    Admission enter(Stored stored) {
        Offer offer = stored.offer();
        if (!stored.refusal().isEmpty()) {
            return ended(offer, Admission.Result.REFUSED, stored.refusal());
        }
        boolean first = namesTaken.add(offer.name());
        LibraryModel old = catalogue.find(offer.name()).orElse(null);
        boolean different = old != null && !old.sha256().equals(stored.sha256());
        if (different && !(replace && first)) {
            return ended(
                    offer,
                    Admission.Result.REFUSED,
                    offer.source() + ": the library has a different model named " + offer.name() + ". Rename the file"
                            + (first ? ", or add it with --replace." : "."));
        }
        String type = offer.type().isEmpty() && old != null ? old.type() : offer.type();
        catalogue = catalogue.with(new LibraryModel(offer.name(), type, stored.sha256()));
        if (old == null || different) {
            return ended(offer, different ? Admission.Result.REPLACED : Admission.Result.ADDED, "");
        }
        return ended(offer, type.equals(old.type()) ? Admission.Result.UNCHANGED : Admission.Result.RETYPED, "");
    }

    private static Admission ended(Offer offer, Admission.Result result, String reason) {
        return new Admission(offer.name(), offer.source(), result, reason);
    }
}
