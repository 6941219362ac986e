package vantage.app.validation;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.ontology.Recorder;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.edm.EdmMender.Gaps;
import vantage.ontology.terms.Rights;

/** Whether records are to be mended, and where the copies go. Each input is copied in its own form, under its own name. */
public final class Mending {
    public static final Mending NONE = new Mending(null, Gaps.NONE);

    /** Takes the bytes of one record. */
    interface Copy {
        void write(byte[] bytes) throws IOException;
    }

    /** Takes the records of a folder or a ZIP. */
    interface Copies extends Closeable {
        void write(String name, byte[] bytes) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    private final @Nullable Path folder;
    private final Gaps gaps;

    private Mending(@Nullable Path folder, Gaps gaps) {
        this.folder = folder;
        this.gaps = gaps;
    }

    /** Refuses a folder that holds anything, so nothing can be overwritten, and gaps that would be filled wrongly. */
    public static Mending into(Path folder, Gaps gaps, List<Path> inputs) throws IOException {
        if (Files.exists(folder)
                && !(Files.isDirectory(folder) && Folders.visibleEntries(folder).isEmpty())) {
            throw new BadInputException(folder + " is not an empty folder. Name a new one for the mended copies.");
        }
        for (Path input : inputs) {
            if (absolute(folder).startsWith(absolute(input))) {
                throw new BadInputException(
                        folder + " lies within " + input + ". Name a folder outside it for the copies.");
            }
        }
        refuseWrong(Field.LANGUAGE, gaps.language());
        refuseWrong(Field.RIGHTS, gaps.rights());
        Files.createDirectories(folder);
        String rights =
                gaps.rights() == null ? null : Rights.mended(gaps.rights().strip());
        String language =
                gaps.language() == null ? null : gaps.language().strip().replace('_', '-');
        return new Mending(folder, new Gaps(language, rights, gaps.provider()));
    }

    boolean isWanted() {
        return folder != null;
    }

    Gaps gaps() {
        return gaps;
    }

    Copy copyOfFile(Path input) {
        return bytes -> {
            if (isWanted()) {
                Files.write(placeFor(input), bytes);
            }
        };
    }

    Copies copyOfFolder(Path input) {
        if (!isWanted()) {
            return (name, bytes) -> {};
        }
        Path top = placeFor(input);
        return (name, bytes) -> {
            Files.createDirectories(top.resolve(name).getParent());
            Files.write(top.resolve(name), bytes);
        };
    }

    /** A ZIP is copied as a ZIP, so no name within it ever becomes a path. */
    Copies copyOfZip(Path input) throws IOException {
        if (!isWanted()) {
            return (name, bytes) -> {};
        }
        var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(placeFor(input))));
        Set<String> written = new HashSet<>();
        return new Copies() {
            @Override
            public void write(String name, byte[] bytes) throws IOException {
                if (written.add(name)) {
                    var entry = new ZipEntry(name);
                    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // the same input gives the same bytes
                    zip.putNextEntry(entry);
                    zip.write(bytes);
                }
            }

            @Override
            public void close() throws IOException {
                zip.close();
            }
        };
    }

    /** A second input of the same name gets a number before it. */
    private Path placeFor(Path input) {
        Path top = Objects.requireNonNull(folder);
        String name = Folders.nameOf(absolute(input));
        Path place = top.resolve(name);
        for (int number = 2; Files.exists(place); number++) {
            place = top.resolve(number + "-" + name);
        }
        return place;
    }

    private static void refuseWrong(Field field, @Nullable String typed) {
        if (typed == null) {
            return;
        }
        for (Finding finding : Recorder.check(ObjectDescription.of(Map.of(field, typed)))) {
            if (field.spelling().equals(finding.key()) && (finding.blocking() || typed.isBlank())) {
                throw new BadInputException(
                        "The " + field.spelling() + " to fill in cannot be used. " + finding.message());
            }
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
