package vantage.sensor.dome;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import vantage.engine.image.RgbImage;
import vantage.engine.relief.HeightMap;

/** Writes pictures whose values are measurements, and so must not be compressed with loss. */
public final class Pngs {
    private Pngs() {}

    public static void write(RgbImage image, OutputStream out) throws IOException {
        var picture = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
        image.copyTo(((DataBufferInt) picture.getRaster().getDataBuffer()).getData());
        write(picture, out);
    }

    /** Sixteen bits of grey for each cell: 1 at the lowest height, 65,535 at the highest, and 0 where not measured. */
    public static void write(HeightMap map, double lowest, double highest, OutputStream out) throws IOException {
        int width = map.heights().width();
        var picture = new BufferedImage(width, map.heights().height(), BufferedImage.TYPE_USHORT_GRAY);
        map.measured().pixels().forEach(cell -> {
            double share = (map.heights().get(cell) - lowest) / (highest - lowest);
            picture.getRaster().setSample(cell % width, cell / width, 0, 1 + (int) Math.round(65_534 * share));
        });
        write(picture, out);
    }

    private static void write(BufferedImage picture, OutputStream out) throws IOException {
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "png", stream);
        }
    }
}
