package vantage.app.intake;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vantage.app.files.Sha256;
import vantage.sensor.read.Source;

/**
 * A file that was handed over, ready to be read.
 *
 * @param zip that it was unpacked from, if any
 */
record Arrival(Source source, @Nullable Path zip) {
    String name() {
        return source.name();
    }

    SubmittedScan submitted() {
        return submitted(name(), source.file());
    }

    /** The same source, which tells once of each file that a reader finds through it. */
    Source watched(Consumer<SubmittedScan> companions) {
        String above = name().substring(0, name().length() - source.place().length());
        Set<String> told = new HashSet<>();
        return new Source(source.file(), name(), source.place(), place -> {
            var found = source.upload().find(place);
            found.filter(file -> told.add(place)).ifPresent(file -> companions.accept(submitted(above + place, file)));
            return found;
        });
    }

    private SubmittedScan submitted(String name, Path file) {
        return new SubmittedScan(name, Sha256.of(file), (zip == null ? file : zip).toAbsolutePath());
    }
}
