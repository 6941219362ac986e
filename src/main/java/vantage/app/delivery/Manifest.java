package vantage.app.delivery;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;

/** The files that Vantage wrote into a folder, in the form that {@code sha256sum} checks. Only these may be replaced. */
public final class Manifest {
    /** The hidden folder that holds the manifest, and files on their way in. */
    static final String WORKSPACE = ".vantage";

    private static final String FILE = "written.sha256";

    private final List<String> lines;

    private Manifest(List<String> lines) {
        this.lines = lines;
    }

    /** Whether Vantage has been asked to put results in this folder. */
    public static boolean isIn(Path folder) {
        return Files.isDirectory(folder.resolve(WORKSPACE));
    }

    /** Empty where Vantage has written nothing. */
    public static Manifest of(Path folder) throws IOException {
        Path file = fileIn(folder);
        return new Manifest(Files.exists(file) ? Files.readAllLines(file, StandardCharsets.UTF_8) : List.of());
    }

    static Manifest listing(List<Deliverable> files) {
        return new Manifest(
                files.stream().map(file -> line(file.sha256(), file.name())).toList());
    }

    public boolean names(String name) {
        return lines.stream().anyMatch(line -> line.endsWith(line("", name)));
    }

    /** Whether the file is just as Vantage wrote it. */
    public boolean vouchesFor(Path file) {
        String name = Folders.nameOf(file);
        return names(name)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && lines.contains(line(Sha256.of(file), name));
    }

    /** What it says of files with other names. */
    Manifest without(List<Deliverable> files) {
        return new Manifest(lines.stream()
                .filter(line -> files.stream().noneMatch(file -> line.endsWith(line("", file.name()))))
                .toList());
    }

    Manifest and(Manifest other) {
        return new Manifest(Stream.concat(lines.stream(), other.lines.stream()).toList());
    }

    void saveIn(Path folder) throws IOException {
        Durable.replace(fileIn(folder), Content.ofText(lines.stream().collect(Collectors.joining("\n", "", "\n"))));
    }

    private static Path fileIn(Path folder) {
        return folder.resolve(WORKSPACE).resolve(FILE);
    }

    private static String line(String sha256, String name) {
        return sha256 + "  " + name;
    }
}
