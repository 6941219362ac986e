package vantage.app.shoot;

import org.jspecify.annotations.Nullable;
import vantage.engine.image.RgbImage;
import vantage.engine.survey.Landmarks;
import vantage.engine.survey.Quality;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Source;

/** All that is kept of a photograph once it has been read. */
sealed interface Inspection {
    /** Blur that does not show at this size does not show in the depth maps either. */
    int LONGEST_SIDE = 2000;

    int THUMBNAIL_SIDE = 200;

    /** The landmarks are null where the camera does not move. */
    record Read(Quality quality, @Nullable Landmarks landmarks, RgbImage thumbnail) implements Inspection {}

    record Unreadable(String reason) implements Inspection {}

    /** The focal length, as on film 36 mm wide, is for a photograph that notes none; without one, no landmarks are sought. */
    static Inspection of(Photo photo, double focalMm) {
        try {
            PhotoFile file = PhotoFile.of(Source.of(photo.file(), photo.name()));
            RgbImage picture = file.read(LONGEST_SIDE);
            if (Math.min(picture.width(), picture.height()) < 64) {
                return new Unreadable("It has too few pixels to show anything. Hand it over at its full size.");
            }
            double focalPixels = file.focalPixels().orElse(focalMm / 36 * Math.max(file.width(), file.height()));
            return new Read(
                    Quality.of(picture),
                    focalMm > 0 ? new Landmarks(picture, focalPixels * picture.width() / file.width()) : null,
                    picture.within(THUMBNAIL_SIDE));
        } catch (BadScanException damaged) {
            return new Unreadable(String.valueOf(damaged.getMessage()));
        }
    }
}
