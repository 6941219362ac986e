package vantage.sensor.photo;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifSubIFDDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a camera noted in a picture. A text that it left out is empty, and a number is 0.
 *
 * @param focal35Mm the focal length that gives the same view on film of 36 by 24 mm
 * @param quarterTurns how far clockwise the stored pixels must be turned to stand upright
 */
public record Exif(String make, String model, String lens, double focalMm, double focal35Mm, int quarterTurns) {

    /** Notes that cannot be read count as none, since the pixels may still be sound. */
    static Exif of(Path file) {
        Metadata notes;
        try {
            notes = ImageMetadataReader.readMetadata(file.toFile());
        } catch (ImageProcessingException | IOException e) {
            notes = new Metadata();
        }
        return new Exif(
                text(notes, ExifDirectoryBase.TAG_MAKE),
                text(notes, ExifDirectoryBase.TAG_MODEL),
                text(notes, ExifDirectoryBase.TAG_LENS_MODEL),
                number(notes, ExifDirectoryBase.TAG_FOCAL_LENGTH),
                number(notes, ExifDirectoryBase.TAG_35MM_FILM_EQUIV_FOCAL_LENGTH),
                quarterTurns((int) number(notes, ExifDirectoryBase.TAG_ORIENTATION)));
    }

    /** Orientations 2, 4, 5 and 7 also swap left and right. That is left undone, as no camera could take the result. */
    private static int quarterTurns(int orientation) {
        return switch (orientation) {
            case 5, 6 -> 1;
            case 3, 4 -> 2;
            case 7, 8 -> 3;
            default -> 0;
        };
    }

    private static String text(Metadata notes, int tag) {
        return value(notes, tag, ExifDirectoryBase::getString, "")
                .replaceAll("\\p{C}", "")
                .strip();
    }

    private static double number(Metadata notes, int tag) {
        double number = value(notes, tag, ExifDirectoryBase::getDoubleObject, 0.0);
        return Double.isFinite(number) && number > 0 ? number : 0;
    }

    private static <T> T value(
            Metadata notes, int tag, BiFunction<ExifDirectoryBase, Integer, @Nullable T> read, T absent) {
        return Stream.<ExifDirectoryBase>concat(
                        notes.getDirectoriesOfType(ExifIFD0Directory.class).stream(),
                        notes.getDirectoriesOfType(ExifSubIFDDirectory.class).stream())
                .map(directory -> read.apply(directory, tag))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(absent);
    }
}
