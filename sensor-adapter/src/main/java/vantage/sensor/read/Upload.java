package vantage.sensor.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that were handed over together. A reader reaches no others. */
@FunctionalInterface
public interface Upload {
    /** The file at this place, such as {@code maps/pot.jpg}, in which no part is {@code ..}. */
    Optional<Path> find(String place) throws IOException;

    /** All that lies in and below a folder. */
    static Upload ofFolder(Path root) {
        return place -> {
            Optional<Path> found = Optional.of(root);
            for (String part : place.split("/", -1)) {
                found = found.filter(Files::isDirectory).isPresent() ? entry(found.get(), part) : Optional.empty();
            }
            found = found.filter(Files::isRegularFile);
            if (found.isPresent() && !found.get().toRealPath().startsWith(root.toRealPath())) {
                throw new BadScanException(
                        place, "this is a link to a file outside the scan's folder", "Put the file itself there.");
            }
            return found;
        };
    }

    /** The name that is meant. Files come from systems that ignore case, and that spell accents in two ways. */
    static Optional<String> meant(String name, Collection<String> names) {
        String folded = folded(name);
        return names.contains(name)
                ? Optional.of(name)
                : names.stream().filter(other -> folded(other).equals(folded)).min(String::compareTo);
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static Optional<Path> entry(Path folder, String name) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            Map<String, Path> byName = entries.collect(
                    Collectors.toMap(entry -> String.valueOf(entry.getFileName()), entry -> entry, (a, b) -> a));
            return meant(name, byName.keySet()).map(byName::get);
        }
    }
}
