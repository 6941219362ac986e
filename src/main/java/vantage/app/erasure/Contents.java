package vantage.app.erasure;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import vantage.app.files.Sha256;
import vantage.app.library.Library;
import vantage.app.library.Offer;
import vantage.app.storage.FileStore;
import vantage.ontology.account.DigitalFile;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Unzipped;

/** What only reading a stored file can tell. Answers are kept, so that confirming a plan holds nobody up for long. */
@Component
final class Contents {
    private final FileStore store;
    private final Map<String, Set<String>> members = new ConcurrentHashMap<>();
    private final Map<String, Optional<String>> surfaces = new ConcurrentHashMap<>();

    Contents(FileStore store) {
        this.store = store;
    }

    /** The hashes of the files in a ZIP. Names would not do, since two ZIPs may have had the same one. */
    Set<String> membersOf(Original file) {
        try {
            return Unzipped.isZip(file.name())
                    ? members.computeIfAbsent(file.sha256(), none -> unpack(file))
                    : Set.of();
        } catch (BadScanException neverUnpacked) {
            return Set.of();
        }
    }

    /** Adds the members of picked ZIPs that no record names. A hand-in that was refused or cut short has stored them. */
    List<Original> withStrays(List<Original> originals, Set<String> picked) {
        List<Original> all = new ArrayList<>(originals);
        Set<String> known = originals.stream().map(Original::sha256).collect(Collectors.toCollection(HashSet::new));
        for (Original zip : originals) {
            for (String member : picked.contains(zip.sha256()) ? new TreeSet<>(membersOf(zip)) : Set.<String>of()) {
                if (known.add(member)) {
                    store.sizeOf(member)
                            .ifPresent(bytes -> all.add(new Original(zip.name() + "/…", member, bytes, null)));
                }
            }
        }
        return all;
    }

    /** The hash under which the library took in an approved master. Empty if the master has been lost. */
    Optional<String> surfaceOf(DigitalFile master) {
        return surfaces.computeIfAbsent(
                master.sha256(),
                sha256 -> Optional.of(sha256)
                        .filter(store::isIntact)
                        .map(store::pathOf)
                        .map(path -> new Offer(
                                "",
                                "",
                                master.name(),
                                () -> ScanFiles.read(path, master.name()).mesh()))
                        .map(offer -> Library.hashOf(offer.measuredSurface())));
    }

    private Set<String> unpack(Original file) {
        try (Unzipped zip = Unzipped.of(store.pathOf(file.sha256()), file.name())) {
            return zip.members().stream()
                    .map(member -> Sha256.of(member.file()))
                    .collect(Collectors.toSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
