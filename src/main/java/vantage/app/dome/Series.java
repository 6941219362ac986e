package vantage.app.dome;

import java.util.List;
import vantage.app.BadInputException;
import vantage.engine.image.RgbImage;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;

/**
 * Photographs from a camera that did not move, so all of one size. They are read as the sensor saw them: a camera that
 * points down cannot tell which way is up, and notes one way for some pictures and another for the rest.
 */
final class Series {
    private static final int LEAST_SIDE = 32;

    private final List<PhotoFile> files;
    private final int longestSide;

    Series(List<Source> pictures, double mostPixels) {
        files = pictures.stream().map(PhotoFile::of).toList();
        PhotoFile first = files.get(0);
        for (PhotoFile file : files) {
            if (!sizeOf(file).equals(sizeOf(first))) {
                throw new BadInputException(
                        file.name() + " is " + sizeOf(file) + " pixels, but " + first.name() + " is " + sizeOf(first)
                                + ". Export all the pictures at one size, without cropping or turning any.");
            }
        }
        double shrinking = Math.min(1, Math.sqrt(mostPixels / first.width() / first.height()));
        if (shrinking * Math.min(first.width(), first.height()) < LEAST_SIDE) {
            throw new BadInputException(first.name() + " is only " + sizeOf(first)
                    + " pixels, too few to show a surface. Hand over the photographs at their full size.");
        }
        longestSide = (int) Math.round(shrinking * Math.max(first.width(), first.height()));
    }

    /** Turned clockwise by so many quarters from how it is stored. */
    RgbImage read(int picture, int quarters) {
        return files.get(picture).read(longestSide).turned(Math.floorMod(quarters - quarterTurns(picture), 4));
    }

    int quarterTurns(int picture) {
        return files.get(picture).exif().quarterTurns();
    }

    /** How many pixels of a file lie along one of a picture that is read. */
    double reduction() {
        return (double) Math.max(files.get(0).width(), files.get(0).height()) / longestSide;
    }

    private static String sizeOf(PhotoFile file) {
        boolean onItsSide = file.exif().quarterTurns() % 2 == 1;
        return onItsSide ? file.height() + " by " + file.width() : file.width() + " by " + file.height();
    }
}
