package vantage.app.shoot;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.photo.Lens;
import vantage.engine.relief.Field;
import vantage.engine.render.Diorama;
import vantage.engine.work.Workers;
import vantage.sensor.write.JpegWriter;

/** Photographs of a stone at any of 24 stops, and ways to spoil them. */
public final class Turntable {
    private static final int SIDE = 200;
    private static final Diorama STONE = Diorama.boulder(1);

    private Turntable() {}

    /** Through a lens of 50 mm. */
    public static RgbImage at(int stop, double elevationDegrees) {
        var lens = Lens.pinhole(SIDE, SIDE, SIDE * 50 / 36.0);
        try (var workers = new Workers(2)) {
            return STONE.picture(
                    STONE.ring(lens, 24, Math.toRadians(elevationDegrees)).get(stop), workers);
        }
    }

    /** With its light multiplied, and blurred by so many passes of half a square pixel. */
    public static RgbImage spoilt(RgbImage picture, double exposure, int blurPasses) {
        Field light = Field.lightOf(picture, 1).blurred(blurPasses);
        int[] pixels = IntStream.range(0, light.size())
                .mapToDouble(pixel -> exposure * light.get(pixel))
                .mapToInt(grey -> Srgb.colour(grey, grey, grey))
                .toArray();
        return new RgbImage(picture.width(), picture.height(), pixels);
    }

    public static byte[] jpeg(RgbImage picture) throws IOException {
        var bytes = new ByteArrayOutputStream();
        JpegWriter.write(picture, bytes);
        return bytes.toByteArray();
    }
}
