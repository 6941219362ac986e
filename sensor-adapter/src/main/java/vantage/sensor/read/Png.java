package vantage.sensor.read;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.InflaterInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.image.Reduction;

/** What Java's PNG decoder leaves undone. It applies no colour profile, as its JPEG and TIFF decoders do. */
final class Png {
    private static final int SIGNATURE_BYTES = 8;
    private static final int CHECKSUM_BYTES = 4;
    private static final int MOST_PROFILE_BYTES = 1 << 24;

    private record Chunk(String type, long length) {}

    private Png() {}

    static boolean hasEnd(ImageInputStream png) throws IOException {
        try {
            skipTo(png, "IEND");
            return true;
        } catch (EOFException cut) {
            return false;
        }
    }

    /** Null unless there is a sound RGB profile. A damaged one counts as none, as it does in a JPEG. */
    static @Nullable ICC_Profile profileIn(ImageInputStream png) throws IOException {
        Chunk chunk = skipTo(png, "iCCP", "IDAT");
        if (!chunk.type().equals("iCCP") || chunk.length() > MOST_PROFILE_BYTES) {
            return null;
        }
        byte[] bytes = new byte[(int) chunk.length()];
        png.readFully(bytes);
        // First come a name that ends in zero, and a byte for the method of compression.
        int start = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(0) + 2;
        try (var inflated = new InflaterInputStream(new ByteArrayInputStream(bytes, start, bytes.length - start))) {
            ICC_Profile profile = ICC_Profile.getInstance(inflated.readNBytes(MOST_PROFILE_BYTES));
            return profile.getColorSpaceType() == ColorSpace.TYPE_RGB ? profile : null;
        } catch (IOException | IllegalArgumentException damaged) {
            return null;
        }
    }

    /** The rows of an image that is not grey. Samples of 16 bits are converted before they are rounded to 8. */
    static Reduction.Rows inSrgb(BufferedImage image, ICC_Profile profile) {
        int width = image.getWidth();
        Raster samples = image.getColorModel() instanceof IndexColorModel palette
                ? palette.convertToIntDiscrete(image.getRaster(), false).getRaster()
                : image.getRaster();
        int depth = samples.getSampleModel().getSampleSize(0) > 8 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE;
        WritableRaster stored = Raster.createInterleavedRaster(depth, width, 1, 3, null);
        WritableRaster srgb = new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB).getRaster();
        var conversion =
                new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
        return (row, target) -> {
            for (int band = 0; band < 3; band++) {
                stored.setSamples(0, 0, width, 1, band, samples.getSamples(0, row, width, 1, band, target));
            }
            conversion.filter(stored, srgb).getDataElements(0, 0, width, 1, target);
        };
    }

    /** Stops before the data of the first chunk that has one of these types. */
    private static Chunk skipTo(ImageInputStream png, String... types) throws IOException {
        List<String> wanted = List.of(types);
        byte[] type = new byte[4];
        png.seek(SIGNATURE_BYTES);
        while (true) {
            long length = png.readUnsignedInt();
            png.readFully(type);
            var chunk = new Chunk(new String(type, StandardCharsets.US_ASCII), length);
            if (wanted.contains(chunk.type())) {
                return chunk;
            }
            png.seek(png.getStreamPosition() + length + CHECKSUM_BYTES);
        }
    }
}
