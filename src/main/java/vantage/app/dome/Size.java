package vantage.app.dome;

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

    public boolean isStated() {
        return pixel > 0 || width > 0;
    }

    /** The length of a pixel of the full picture, in which the object is so many pixels wide; 1 if nothing is stated. */
    double ofOnePixel(double pixelsWide) {
        return pixel > 0 ? pixel : width > 0 ? width / pixelsWide : 1;
    }
}
