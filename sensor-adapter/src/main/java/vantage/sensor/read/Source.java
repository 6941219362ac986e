package vantage.sensor.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file to read, among those that came with it.
 *
 * @param file where its bytes are, perhaps under a name that says nothing
 * @param name as its owner knows it; the ending says what format it has
 * @param place its path in the upload, with {@code /} between the parts
 */
public record Source(Path file, String name, String place, Upload upload) {
    /** From the root of a disk, or with a drive letter or the scheme of a URL. */
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[a-zA-Z][\\w+.-]*:");

    /** A file whose upload is the folder that it lies in. */
    public static Source of(Path file, String name) {
        Path whole = file.toAbsolutePath();
        Upload folder = Upload.ofFolder(Objects.requireNonNullElse(whole.getParent(), whole));
        return new Source(file, name, lastPart(name), folder);
    }

    /** The same, unless it is stored under another name: then what lies beside it is other people's. */
    static Source ofStored(Path file, String name) {
        return lastPart(file.toString()).equals(lastPart(name))
                ? of(file, name)
                : new Source(file, name, lastPart(name), place -> Optional.empty());
    }

    /** The name of a file without its folders, on any system. */
    public static String lastPart(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /**
     * The file that this one refers to. Folders are often lost in sending, and many programs write the path on their own
     * machine, so a file of that name beside this one will do.
     *
     * @param where the place of the reference, for a message
     * @throws BadScanException if the reference is a URL or leads out of the upload, and no such file is beside this one
     */
    Optional<Source> companion(String reference, String where) throws IOException {
        String folder = place.substring(0, place.lastIndexOf('/') + 1);
        Optional<String> wanted = placeOf(folder, reference);
        for (Optional<String> tried : List.of(wanted, placeOf(folder, lastPart(wanted.orElse(reference))))) {
            Optional<Source> found = tried.isPresent() ? at(tried.get()) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        if (wanted.isEmpty()) {
            throw new BadScanException(
                    where,
                    Fields.quoted(reference) + " lies outside the files that were handed over, and is not opened",
                    "Put " + Fields.quoted(lastPart(reference)) + " beside the model.");
        }
        return Optional.empty();
    }

    /** Where a path leads from a folder, which is empty or ends in a slash; nowhere if it leaves the upload. */
    static Optional<String> placeOf(String folder, String path) {
        if (ABSOLUTE.matcher(path).lookingAt()) {
            return Optional.empty();
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + path).split("[/\\\\]", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return Optional.of(String.join("/", parts));
    }

    private Optional<Source> at(String other) throws IOException {
        String above = name.substring(0, Math.max(0, name.length() - place.length()));
        return upload.find(other).map(found -> new Source(found, above + other, other, upload));
    }
}
