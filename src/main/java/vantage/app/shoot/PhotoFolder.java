package vantage.app.shoot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.sensor.dome.LightFile;
import vantage.sensor.photo.PhotoFile;

/** A folder that photographs are saved to. It is only ever read. */
public record PhotoFolder(Path path) {
    /** What it holds now. */
    public List<Photo> photos() {
        return entries().stream()
                .filter(file -> PhotoFile.isPhotograph(Folders.nameOf(file)) && Files.isRegularFile(file))
                .map(file -> new Photo(
                        Folders.nameOf(file),
                        file,
                        file.toFile().length() + " " + file.toFile().lastModified()))
                .toList();
    }

    public boolean hasLightFile() {
        return entries().stream().map(Folders::nameOf).anyMatch(LightFile::isOne);
    }

    private List<Path> entries() {
        try {
            return Folders.visibleEntries(path);
        } catch (IOException e) {
            throw new BadInputException(
                    path + " cannot be read as a folder (" + Folders.causeOf(e) + "). Name the folder of photographs.",
                    e);
        }
    }
}
