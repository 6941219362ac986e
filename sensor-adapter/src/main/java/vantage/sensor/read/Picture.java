package vantage.sensor.read;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import vantage.engine.image.Reduction;
import vantage.engine.image.RgbImage;

/**
 * An image of which only the size has been read.
 *
 * @param bytes opens a stream or a seekable channel. All that is read of a stream stays in memory, and the size of a TIFF
 *     may stand at its end
 */
public record Picture(String name, IOSupplier<? extends Closeable> bytes, int width, int height) {
    private static final int LONGEST_SIDE = 32_768;
    private static final int COARSE_STEP = 16;

    /** Null for a kind of image that Java cannot decode. */
    public static @Nullable Picture of(String name, IOSupplier<? extends Closeable> bytes) {
        return withReader(name, bytes, reader -> {
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > LONGEST_SIDE) {
                throw new IOException("it claims to be " + width + " by " + height + " pixels");
            }
            return new Picture(name, bytes, width, height);
        });
    }

    public long pixels() {
        return (long) width * height;
    }

    /** Refuses, without decoding a sound file, colours that {@link #within} would, and a JPEG or PNG that is cut off. */
    public void check() {
        Boolean ends = withReader(name, bytes, reader -> {
            ImageInputStream file = (ImageInputStream) reader.getInput();
            return is("png", reader) ? Png.hasEnd(file) : !is("jpeg", reader) || Jpeg.hasEnd(file);
        });
        if (!Boolean.TRUE.equals(ends)) {
            // The decoder has the last word, since it can do without the very end of some files.
            levels(COARSE_STEP);
        }
        withReader(name, bytes, reader -> {
            checkColours(reader.getImageTypes(0).next());
            return null;
        });
    }

    /** Averages the pixels if need be, so that neither side is longer than this. Refuses colours that would be a guess. */
    public RgbImage within(int longestSide) {
        return inSrgb(1, longestSide);
    }

    /** The same colours, but of one pixel in so many each way. The others are never held. */
    RgbImage colours(int step) {
        return inSrgb(step, LONGEST_SIDE);
    }

    private RgbImage inSrgb(int step, int longestSide) {
        ICC_Profile profile = unappliedProfile();
        return decode(step, longestSide, image -> {
            checkColours(new ImageTypeSpecifier(image.getColorModel(), image.getSampleModel()));
            return rowsOf(image, profile);
        });
    }

    /** As {@link #within}, but with that colour where the image is more transparent than not. */
    public RgbImage over(int ground, int longestSide) {
        ICC_Profile profile = unappliedProfile();
        return decode(1, longestSide, image -> {
            Reduction.Rows colours = rowsOf(image, profile);
            return !image.getColorModel().hasAlpha()
                    ? colours
                    : (row, target) -> {
                        colours.read(row, target);
                        Arrays.setAll(
                                target, column -> image.getRGB(column, row) >>> 24 < 128 ? ground : target[column]);
                    };
        });
    }

    /** As {@link #colours}, for numbers that are no colours, such as a normal map's. A PNG's profile is not applied. */
    RgbImage levels(int step) {
        return decode(step, LONGEST_SIDE, image -> rowsOf(image, null));
    }

    private RgbImage decode(int step, int longestSide, IOFunction<BufferedImage, Reduction.Rows> rows) {
        RgbImage decoded = withReader(name, bytes, reader -> {
            List<String> warnings = new ArrayList<>();
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            ImageReadParam reduced = reader.getDefaultReadParam();
            reduced.setSourceSubsampling(step, step, 0, 0);
            BufferedImage image = reader.read(0, reduced);
            // The JPEG decoder only warns of a cut, and paints the rest grey.
            if (warnings.stream().anyMatch(warning -> warning.matches("(?is).*(truncated|premature end).*"))) {
                throw new EOFException();
            }
            return Reduction.within(longestSide, image.getWidth(), image.getHeight(), rows.apply(image));
        });
        if (decoded == null) {
            throw new BadScanException(name, "the image changed while it was read", "Try again.");
        }
        return decoded;
    }

    /** The numbers in the file, taken for no colour. */
    Raster samples() {
        return Objects.requireNonNull(
                withReader(name, bytes, reader -> reader.read(0).getRaster()));
    }

    private @Nullable ICC_Profile unappliedProfile() {
        return withReader(
                name, bytes, reader -> is("png", reader) ? Png.profileIn((ImageInputStream) reader.getInput()) : null);
    }

    private static boolean is(String format, ImageReader reader) throws IOException {
        return reader.getFormatName().equalsIgnoreCase(format);
    }

    private static void checkColours(ImageTypeSpecifier type) throws IOException {
        if (type.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            throw new IOException("it is in CMYK, for printing");
        }
        if (type.getSampleModel().getDataType() == DataBuffer.TYPE_FLOAT) {
            throw new IOException("it has floating-point values, as a picture of high dynamic range does");
        }
    }

    private static Reduction.Rows rowsOf(BufferedImage image, @Nullable ICC_Profile profile) {
        if (profile != null && image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_RGB) {
            return Png.inSrgb(image, profile);
        }
        int width = image.getWidth();
        // Nearly every photograph is of this type, and asking Java for its colours takes longer than decoding it.
        if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
            byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
            return (row, target) -> {
                for (int column = 0, at = 3 * row * width; column < width; column++, at += 3) {
                    target[column] = (bgr[at + 2] & 255) << 16 | (bgr[at + 1] & 255) << 8 | (bgr[at] & 255);
                }
            };
        }
        // Java takes grey levels for linear light and would brighten them, though files hold them in sRGB.
        boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY
                && !(image.getColorModel() instanceof IndexColorModel);
        int beyondByte = Math.max(0, image.getColorModel().getComponentSize(0) - 8);
        return (row, target) -> {
            int[] line = grey
                    ? image.getRaster().getSamples(0, row, width, 1, 0, target)
                    : image.getRGB(0, row, width, 1, target, 0, width);
            Arrays.setAll(target, at -> grey ? (line[at] >> beyondByte) * 0x010101 : line[at] & 0xFFFFFF);
        };
    }

    private static <T> @Nullable T withReader(
            String name, IOSupplier<? extends Closeable> bytes, IOFunction<ImageReader, @Nullable T> use) {
        try (Closeable in = bytes.get();
                var stream = in instanceof SeekableByteChannel file
                        ? new ChannelImageInput(file)
                        : new MemoryCacheImageInputStream((InputStream) in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                return null;
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return use.apply(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) { // the decoders answer damage with exceptions of every kind
            String cause = e instanceof EOFException ? "it ends too soon" : e.getMessage();
            throw new BadScanException(
                    name, "the image cannot be read (" + cause + ")", "Save it again as an RGB JPEG or PNG.");
        }
    }
}
