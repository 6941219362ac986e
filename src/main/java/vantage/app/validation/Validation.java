package vantage.app.validation;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;
import vantage.app.files.Folders;
import vantage.ontology.edm.EdmCheck;
import vantage.ontology.edm.EdmMender;
import vantage.ontology.edm.EdmMender.Mended;
import vantage.ontology.edm.Fault;
import vantage.ontology.edm.Verdict;
import vantage.ontology.edm.Verdict.Outcome;

/** Checks the records of one file, folder or ZIP, one at a time. The originals are only ever read. */
public final class Validation {
    private static final int MOST_FILES = 500_000;
    private static final int DEEPEST_FOLDER = 32;

    /** What a ZIP's names are in when it does not mark them as UTF-8. */
    private static final Charset ZIP_NAMES = Charset.forName("IBM437");

    private final Path input;
    private final Mending mending;
    private final List<CheckedFile> checked = new ArrayList<>();
    private final Map<String, String> firstWithId = new HashMap<>();

    private Validation(Path input, Mending mending) {
        this.input = input;
        this.mending = mending;
    }

    /** Never empty. What cannot be read gets a verdict that says so; only a copy that cannot be written is thrown. */
    public static List<CheckedFile> of(Path input, Mending mending) throws IOException {
        var validation = new Validation(input, mending);
        if (Files.isDirectory(input)) {
            validation.checkFolder();
        } else if (!Files.exists(input)) {
            validation.refuse(input.toString(), "There is no such file or folder.");
        } else if (endsIn(input, ".zip")) {
            validation.checkZip();
        } else {
            validation.check(input.toString(), () -> Files.newInputStream(input), mending.copyOfFile(input), true);
        }
        if (validation.checked.isEmpty()) {
            validation.refuse(
                    input.toString(), "It holds no EDM record. Each record is a file whose name ends in .xml.");
        }
        return List.copyOf(validation.checked);
    }

    /** A folder may also hold models and other records, as one that {@code digitise} wrote does. */
    private void checkFolder() throws IOException {
        List<Path> files = new ArrayList<>();
        collect(input, 0, files);
        if (files.size() > MOST_FILES) {
            refuseTooMany();
            return;
        }
        Mending.Copies copies = mending.copyOfFolder(input);
        for (Path file : files) {
            String within = input.relativize(file).toString();
            check(file.toString(), () -> Files.newInputStream(file), bytes -> copies.write(within, bytes), false);
        }
    }

    private void collect(Path folder, int depth, List<Path> files) {
        try {
            for (Path entry : Folders.visibleEntries(folder)) {
                if (!Files.isDirectory(entry)) {
                    if (endsIn(entry, ".xml")) {
                        files.add(entry);
                    }
                } else if (Files.isSymbolicLink(entry) || depth == DEEPEST_FOLDER) {
                    refuse(
                            entry.toString(),
                            "This folder is a link, or lies too deep, so it was not opened. Name it by itself.");
                } else if (files.size() <= MOST_FILES) {
                    collect(entry, depth + 1, files);
                }
            }
        } catch (IOException e) {
            refuse(folder.toString(), "It cannot be read: " + Folders.causeOf(e) + ".");
        }
    }

    /** Europeana takes every file in a ZIP for a record, but for those that macOS adds. */
    private void checkZip() throws IOException {
        ZipFile zip;
        try {
            zip = new ZipFile(input.toFile(), ZIP_NAMES);
        } catch (IOException e) {
            refuse(input.toString(), "It cannot be opened as a ZIP: " + Folders.causeOf(e) + ". Make it again.");
            return;
        }
        try (zip;
                Mending.Copies copies = mending.copyOfZip(input)) {
            if (zip.size() > MOST_FILES) {
                refuseTooMany();
                return;
            }
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (!entry.isDirectory() && !name.matches("(?s)(.*/)?(__MACOSX/.*|\\.DS_Store)")) {
                    check(
                            input + "/" + name,
                            () -> zip.getInputStream(entry),
                            bytes -> copies.write(name, bytes),
                            true);
                }
            }
        }
    }

    private void check(String name, IOSupplier<InputStream> source, Mending.Copy copy, boolean mustBeRecord)
            throws IOException {
        byte[] original;
        try (InputStream in = source.get()) {
            original = in.readNBytes(EdmCheck.MOST_BYTES + 1);
        } catch (IOException e) {
            refuse(name, "It cannot be read: " + Folders.causeOf(e) + ".");
            return;
        }
        Optional<Mended> mended = mending.isWanted() ? EdmMender.mend(original, mending.gaps()) : Optional.empty();
        byte[] bytes =
                mended.map(each -> each.xml().getBytes(StandardCharsets.UTF_8)).orElse(original);
        Verdict verdict = EdmCheck.of(bytes);
        if (verdict.tiers() != null) {
            copy.write(bytes);
        }
        if (mustBeRecord || verdict.outcome() != Outcome.NOT_EDM) {
            checked.add(new CheckedFile(
                    name,
                    withRepeatNoted(verdict, name),
                    mended.map(Mended::changes).orElse(List.of())));
        }
    }

    private Verdict withRepeatNoted(Verdict verdict, String name) {
        String first = verdict.id() == null ? null : firstWithId.putIfAbsent(verdict.id(), name);
        if (first == null) {
            return verdict;
        }
        List<Fault> faults = new ArrayList<>(verdict.faults());
        String message = "The same object is in " + first + ". A delivery can have only one record of it.";
        faults.add(new Fault("edm:ProvidedCHO", verdict.id(), "rdf:about", null, message, false, false));
        return new Verdict(verdict.outcome(), verdict.id(), List.copyOf(faults), verdict.tiers());
    }

    private void refuseTooMany() {
        refuse(input.toString(), "It holds more than " + MOST_FILES + " files. Check it in parts.");
    }

    private void refuse(String name, String why) {
        checked.add(new CheckedFile(name, Verdict.refusal(Outcome.UNREADABLE, why), List.of()));
    }

    private static boolean endsIn(Path file, String ending) {
        return Folders.nameOf(file).toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
