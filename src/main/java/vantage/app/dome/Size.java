package vantage.app.dome;

import vantage.app.BadInputException;
import vantage.engine.image.RgbImage;
import vantage.engine.relief.Framing;
import vantage.engine.relief.HeightMap;

/** What a person has stated of the size of things in a picture, in the object's units. A length of 0 is not stated. */
public record Size(double pixel, double width) {
    public static final Size UNSCALED = new Size(0, 0);

    /** The length on the object that one pixel of the full picture covers. */
    public static Size ofPixel(double length) {
        return new Size(length, 0);
    }

    /** The object's width, from left to right in the picture. */
    public static Size ofWidth(double length) {
        return new Size(0, length);
    }

    /**
     * How a picture shows the relief in the object's units, or in pixels of the full picture if nothing is stated.
     *
     * @param unit the length of one of the relief's units of height
     */
    Framing framing(HeightMap relief, RgbImage picture, Framing inPixels, double unit) {
        if (pixel > 0 || width == 0) {
            return inPixels.times(pixel > 0 ? pixel : 1);
        }
        if (relief.runsOffASide()) {
            throw new BadInputException("objectWidth cannot give the size, since the object runs off the side of the"
                    + " pictures or cannot be told from its background. Give pixelSize in its place: the width that a"
                    + " whole picture covers, divided by " + Math.round(inPixels.width()) + ".");
        }
        return inPixels.times(width / relief.width(picture, inPixels, unit));
    }
}
