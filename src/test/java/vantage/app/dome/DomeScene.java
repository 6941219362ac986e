package vantage.app.dome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.relief.Field;
import vantage.sensor.write.JpegWriter;

/** A specimen under a dome of uneven lamps, in square pictures with cast shadows, stray light, GGX gloss and noise. */
public final class DomeScene {
    public static final Vec3 VELVET = new Vec3(0.008, 0.008, 0.009);
    public static final Vec3 CARD = new Vec3(0.4, 0.42, 0.45);

    private static final double STRAY_LIGHT = 0.01;

    private final Specimen specimen;
    private final int side;
    private final Vec3 table;
    private final double roughness;
    private final Field heights;
    private final double top;
    private final Vec3[] normals;

    /** A roughness of 0.1 is a glaze, and one of 0.4 a broad sheen. */
    public DomeScene(Specimen specimen, int side, Vec3 table, double roughness) {
        this.specimen = specimen;
        this.side = side;
        this.table = table;
        this.roughness = roughness;
        heights = Field.of(side, side, pixel -> side * specimen.height(x(pixel), y(pixel)));
        top = IntStream.range(0, side * side).mapToDouble(heights::get).max().orElseThrow();
        normals = IntStream.range(0, side * side)
                .mapToObj(pixel -> specimen.normal(x(pixel), y(pixel)))
                .toArray(Vec3[]::new);
    }

    /** A spiral from 15 to 70 degrees above the table. */
    public static List<Vec3> lights(int count) {
        return IntStream.range(0, count)
                .mapToObj(lamp -> {
                    double up = Math.toRadians(15 + 55.0 * lamp / (count - 1));
                    return new Vec3(
                            Math.cos(up) * Math.cos(2.4 * lamp), Math.cos(up) * Math.sin(2.4 * lamp), Math.sin(up));
                })
                .toList();
    }

    public boolean covers(int pixel) {
        return specimen.covers(x(pixel), y(pixel));
    }

    public Vec3 normal(int pixel) {
        return normals[pixel];
    }

    public Vec3 albedo(int pixel) {
        return covers(pixel) ? specimen.albedo(x(pixel), y(pixel)) : table;
    }

    /** In pixels. */
    public double height(int pixel) {
        return heights.get(pixel);
    }

    public RgbImage picture(Vec3 light) {
        var random = new SplittableRandom(light.hashCode());
        double strength = random.nextDouble(0.95, 1.05);
        int[] pixels = new int[side * side];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            double facing = normals[pixel].dot(light);
            boolean lit = facing > 0 && !isShadowed(pixel, light);
            double gloss = lit && covers(pixel) ? gloss(normals[pixel], light) : 0;
            Vec3 colour = albedo(pixel)
                    .times(STRAY_LIGHT + (lit ? facing : 0))
                    .plus(new Vec3(gloss, gloss, gloss))
                    .times(strength);
            pixels[pixel] = noisy(colour, random);
        }
        return new RgbImage(side, side, pixels);
    }

    /** JPEGs, and a light file as RTIBuilder writes it on Windows. */
    public void writeTo(Path folder, int lamps) throws IOException {
        var file = new StringBuilder(lamps + "\r\n");
        int number = 0;
        for (Vec3 light : lights(lamps)) {
            String name = "lamp " + ++number + ".jpg";
            try (var out = Files.newOutputStream(folder.resolve(name))) {
                JpegWriter.write(picture(light), out);
            }
            file.append(String.format(
                    Locale.ROOT, "C:\\RTI work\\jpeg-exports\\%s %f %f %f\r\n", name, light.x(), light.y(), light.z()));
        }
        Files.writeString(folder.resolve("dome.lp"), file);
    }

    /** With the shot noise and the read noise of a small sensor. */
    static int noisy(Vec3 colour, SplittableRandom random) {
        double noise = Math.sqrt(1e-6 + 1e-4 * colour.y());
        return Srgb.colour(
                random.nextGaussian(colour.x(), noise),
                random.nextGaussian(colour.y(), noise),
                random.nextGaussian(colour.z(), noise));
    }

    private double gloss(Vec3 normal, Vec3 light) {
        double cosine = normal.dot(light.plus(Vec3.Z).unit());
        double squared = roughness * roughness;
        return 0.04 * squared / Math.pow(cosine * cosine * (squared - 1) + 1, 2) / (4 * Math.max(0.3, normal.z()));
    }

    private boolean isShadowed(int pixel, Vec3 light) {
        int row = pixel / side;
        for (double along = 1.5; heights.get(pixel) + along * light.z() < top; along += 1 + along / 10) {
            double ground = heights.at(pixel % side + along * light.x(), row - along * light.y());
            if (ground > heights.get(pixel) + along * light.z() + 0.2) {
                return true;
            }
        }
        return false;
    }

    private double x(int pixel) {
        return (pixel % side + 0.5) / side - 0.5;
    }

    private double y(int pixel) {
        int row = pixel / side;
        return 0.5 - (row + 0.5) / side;
    }
}
