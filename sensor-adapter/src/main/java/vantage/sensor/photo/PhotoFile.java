package vantage.sensor.photo;

import java.nio.file.Files;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import vantage.engine.image.RgbImage;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Photograph;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Picture;
import vantage.sensor.read.Source;

/** A photograph of which only the header has been read. Its size, its pixels and its camera are all upright. */
public final class PhotoFile {
    private static final Pattern ENDING = Pattern.compile("(?is).*\\.(jpe?g|png|tiff?)");
    private static final long MOST_PIXELS = 250_000_000;
    private static final double FILM_DIAGONAL_MM = Math.sqrt(36 * 36 + 24 * 24);

    private final Source source;
    private final Picture picture;
    private final Exif exif;

    private PhotoFile(Source source, Picture picture) {
        this.source = source;
        this.picture = picture;
        exif = Exif.of(source.file());
    }

    public static boolean isPhotograph(String name) {
        return ENDING.matcher(name).matches();
    }

    /** Throws {@link BadScanException} if the file is no picture, or too large a one. */
    public static PhotoFile of(Source source) {
        Picture picture = Picture.of(source.name(), () -> Files.newByteChannel(source.file()));
        if (picture == null) {
            throw new BadScanException(
                    source.name(), "this is not a JPEG, PNG or TIFF picture", "Export the photograph as one of those.");
        }
        if (picture.pixels() > MOST_PIXELS) {
            throw new BadScanException(
                    source.name(),
                    "the picture has more than " + MOST_PIXELS / 1_000_000 + " million pixels",
                    "Export it at a smaller size.");
        }
        return new PhotoFile(source, picture);
    }

    /** Throws {@link BadScanException} for the faults that {@link #read} would meet and that show without decoding. */
    public void check() {
        picture.check();
    }

    public Source source() {
        return source;
    }

    public String name() {
        return source.name();
    }

    public Exif exif() {
        return exif;
    }

    public int width() {
        return liesOnItsSide() ? picture.height() : picture.width();
    }

    public int height() {
        return liesOnItsSide() ? picture.width() : picture.height();
    }

    /** Roughly, if the camera noted its field of view and the picture has not been cropped. */
    public OptionalDouble focalPixels() {
        return exif.focal35Mm() > 0
                ? OptionalDouble.of(exif.focal35Mm() * StrictMath.hypot(width(), height()) / FILM_DIAGONAL_MM)
                : OptionalDouble.empty();
    }

    /** The pixels in sRGB, reduced if need be so that neither side is longer than this. */
    public RgbImage read(int longestSide) {
        return picture.within(longestSide).turned(exif.quarterTurns());
    }

    /** The same in any colours, with that one where the picture is transparent. */
    RgbImage readOver(int ground, int longestSide) {
        return picture.over(ground, longestSide).turned(exif.quarterTurns());
    }

    public Photograph takenBy(Camera camera) {
        return new Photograph(name(), camera, this::read);
    }

    boolean liesOnItsSide() {
        return exif.quarterTurns() % 2 == 1;
    }
}
