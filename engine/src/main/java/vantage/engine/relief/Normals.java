package vantage.engine.relief;

import java.util.List;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * Each pixel's unit normal times its albedo, with x right, y up and z towards the camera; zero where none was found.
 *
 * @param shadowed the share of the lamps whose light something keeps from the pixel
 */
public record Normals(Field x, Field y, Field z, Field shadowed) {
    private static final int FLAT = 0x8080FF;

    static Normals fitted(List<Exposure> exposures, int width, int height, Workers workers) {
        float[][] parts = new float[4][width * height];
        workers.forEachChunk(width * height, (from, to) -> {
            var fit = new NormalFit(exposures);
            for (int pixel = from; pixel < to; pixel++) {
                if (fit.fit(pixel)) {
                    Vec3 scaled = fit.scaledNormal();
                    parts[0][pixel] = (float) scaled.x();
                    parts[1][pixel] = (float) scaled.y();
                    parts[2][pixel] = (float) scaled.z();
                    parts[3][pixel] = (float) fit.shadowedShare();
                }
            }
        });
        return new Normals(
                new Field(width, height, parts[0]),
                new Field(width, height, parts[1]),
                new Field(width, height, parts[2]),
                new Field(width, height, parts[3]));
    }

    public boolean has(int pixel) {
        return z.get(pixel) > 0;
    }

    public Vec3 scaled(int pixel) {
        return new Vec3(x.get(pixel), y.get(pixel), z.get(pixel));
    }

    Normals reduced(int factor) {
        return new Normals(x.reduced(factor), y.reduced(factor), z.reduced(factor), shadowed.reduced(factor));
    }

    /** The usual normal map, with green up. It is flat beside the surface and where nothing was measured. */
    RgbImage map(HeightMap relief) {
        int width = x.width();
        int[] pixels = new int[x.size()];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            int cell = relief.cellPixels();
            boolean shown = has(pixel) && relief.surface().has(pixel % width / cell, pixel / width / cell);
            Vec3 normal = scaled(pixel).unit();
            pixels[pixel] = shown ? level(normal.x()) << 16 | level(normal.y()) << 8 | level(normal.z()) : FLAT;
        }
        return new RgbImage(width, x.height(), pixels);
    }

    private static int level(double component) {
        return (int) Math.round(127.5 * (component + 1));
    }
}
