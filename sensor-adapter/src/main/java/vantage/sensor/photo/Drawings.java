package vantage.sensor.photo;

import java.nio.file.Path;
import vantage.engine.image.RgbImage;
import vantage.engine.retrieve.Silhouette;
import vantage.engine.retrieve.drawing.Tracing;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Source;

/** Reads a picture of one object, to search with: a silhouette, an outline, a profile drawing or a photograph. */
public final class Drawings {
    /** Stands in for a transparent ground. It is unlike black ink, white ink and clay. */
    private static final int MAGENTA = 0xFF00FF;

    private Drawings() {}

    public static boolean isDrawing(String name) {
        return PhotoFile.isPhotograph(name);
    }

    /** Throws {@link BadScanException} if the file is no picture, or shows no shape. */
    public static Silhouette read(Path file, String name) {
        RgbImage upright = PhotoFile.of(Source.of(file, name)).readOver(MAGENTA, Tracing.LONGEST_SIDE);
        return Tracing.of(upright)
                .orElseThrow(() -> new BadScanException(
                        name,
                        "no shape was found in the picture",
                        "Use a drawing or a photograph of one object, upright and from the side, that stands out from a plain"
                                + " ground with a margin all round."));
    }
}
