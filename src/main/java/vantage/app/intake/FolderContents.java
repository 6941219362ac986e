package vantage.app.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import vantage.app.BadInputException;
import vantage.app.delivery.Manifest;
import vantage.app.files.Folders;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.Unzipped;

/** Finds what was handed over in an object's folder. What Vantage itself wrote there is never taken for a scan. */
final class FolderContents {
    /** As deep as {@code project/sparse/0}. */
    private static final int MOST_FOLDERS_DEEP = 3;

    private FolderContents() {}

    /** A ZIP may stand for the folder. */
    static void addTo(Arrivals arrivals, Path folder, Predicate<Path> isDataFolder) {
        if (Files.isRegularFile(folder) && Unzipped.isZip(folder.toString())) {
            arrivals.add(Source.of(folder, Folders.nameOf(folder)));
            return;
        }
        checkIsFolder(folder);
        try {
            Manifest results = Manifest.of(folder);
            for (Path entry : Folders.visibleEntries(folder)) {
                if (!Files.isDirectory(entry)) {
                    addFile(arrivals, entry, results);
                } else if (!isDataFolder.test(entry) && !Manifest.isIn(entry)) {
                    addFolder(arrivals, entry);
                    offerAll(arrivals, entry, Folders.nameOf(entry) + "/", MOST_FOLDERS_DEEP, isDataFolder);
                }
            }
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    static void checkIsFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(
                    Files.exists(folder)
                            ? folder + " is a file. Name the folder that holds the scans."
                            : "There is no folder " + folder + ". Name the folder that holds the scans.");
        }
    }

    static BadInputException unreadable(Path folder, IOException cause) {
        return new BadInputException(
                "The folder " + folder + " cannot be read: " + Folders.causeOf(cause) + ". Check its permissions.",
                cause);
    }

    private static void addFile(Arrivals arrivals, Path file, Manifest results) {
        String name = Folders.nameOf(file);
        if (results.vouchesFor(file)) {
            return;
        }
        if (results.names(name)) {
            arrivals.remark(Remark.worry(name + " was not read, since it is a result of Vantage that was changed later."
                    + " If it is a scan, give it another name."));
        } else {
            arrivals.add(Source.of(file, name));
        }
    }

    private static void offerAll(Arrivals arrivals, Path inner, String place, int levels, Predicate<Path> isDataFolder)
            throws IOException {
        for (Path entry : Files.isReadable(inner) ? Folders.visibleEntries(inner) : List.<Path>of()) {
            String name = place + Folders.nameOf(entry);
            if (Files.isRegularFile(entry)) {
                arrivals.offerLoose(Source.of(entry, name));
            } else if (levels > 1 && Files.isDirectory(entry) && !isDataFolder.test(entry) && !Manifest.isIn(entry)) {
                offerAll(arrivals, entry, name + "/", levels - 1, isDataFolder);
            }
        }
    }

    private static void addFolder(Arrivals arrivals, Path inner) throws IOException {
        String name = Folders.nameOf(inner);
        if (Files.isReadable(inner)
                && Folders.visibleEntries(inner).stream().map(Folders::nameOf).anyMatch(ScanFiles::isScan)) {
            arrivals.remark(Remark.worry(name + "/ holds scans that were not read, since it is a folder of its own."
                    + " If they belong to this object, move them up beside object.yaml."));
        } else {
            arrivals.passOver(name);
            if (Files.isReadable(inner)) {
                Folders.visibleEntries(inner).stream()
                        .filter(Files::isRegularFile)
                        .forEach(file -> arrivals.offer(Source.of(file, name + "/" + Folders.nameOf(file))));
            }
        }
    }
}
