package vantage.engine.relief;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/**
 * A surface seen from one side, on a grid of square cells that starts at a picture's top left corner.
 *
 * @param heights towards the camera
 * @param surface the cells that have a height
 * @param measured those of them whose height was not made up from their surroundings
 * @param cellPixels the side of a cell, in the picture's pixels
 */
public record HeightMap(Field heights, Mask surface, Mask measured, int cellPixels) {
    /** Enough for the finest model that is delivered; the pictures that go with it keep more. */
    public static final int MOST_CELLS = 1_000_000;

    /** The share of a whole surface's height along which it may meet a side of the picture. */
    private static final double MOST_TOUCHING = 0.4;

    public double measuredShare() {
        return (double) measured.count() / Math.max(1, surface.count());
    }

    /** From left to right, of the mesh that the same arguments give. */
    public double width(RgbImage picture, Framing framing, double unit) {
        DoubleSummaryStatistics across = surface.pixels()
                .mapToDouble(cell -> point(cell, picture, framing, unit).x())
                .summaryStatistics();
        return across.getMax() - across.getMin();
    }

    /** Whether the left or the right side of the picture cuts it. A disc that merely touches a side is whole. */
    public boolean runsOffASide() {
        int width = heights.width();
        int margin = 1 + width / 100;
        long rows = surface.pixels().map(cell -> cell / width).distinct().count();
        return IntStream.of(margin, width - 1 - margin)
                .mapToLong(column -> IntStream.range(0, heights.height())
                        .filter(row -> surface.has(column, row))
                        .count())
                .anyMatch(cut -> cut > MOST_TOUCHING * rows);
    }

    /** A vertex for each cell, in the colour that the picture has there, at so many units for each of height. */
    public Mesh mesh(RgbImage picture, Framing framing, double unit) {
        int width = heights.width();
        float[] points = new float[3 * heights.size()];
        int[] colours = new int[heights.size()];
        boolean[] filled = new boolean[heights.size()];
        surface.pixels().forEach(cell -> {
            point(cell, picture, framing, unit).writeTo(points, cell);
            colours[cell] = meanColour(picture, cell % width * cellPixels, cell / width * cellPixels);
            filled[cell] = !measured.has(cell);
        });
        return new Mesh(new PointCloud(Vec3.ZERO, points).withColours(colours), corners(), filled)
                .withoutLooseVertices()
                .withVertexNormals();
    }

    private Vec3 point(int cell, RgbImage picture, Framing framing, double unit) {
        int row = cell / heights.width();
        double u = (cell % heights.width() + 0.5) * cellPixels / picture.width();
        return framing.point(u, (row + 0.5) * cellPixels / picture.height(), unit * heights.get(cell));
    }

    /** Two triangles for each square of four cells, and one where it has three. */
    private int[] corners() {
        int width = heights.width();
        IntStream.Builder corners = IntStream.builder();
        int[] round = {0, width, width + 1, 1};
        int[] present = new int[4];
        for (int cell = 0; cell < heights.size() - width; cell++) {
            int count = 0;
            for (int corner = 0; corner < 4 && cell % width < width - 1; corner++) {
                present[count] = cell + round[corner];
                count += surface.has(present[count]) ? 1 : 0;
            }
            for (int last = 2; last < count; last++) {
                corners.add(present[0]).add(present[last - 1]).add(present[last]);
            }
        }
        return corners.build().toArray();
    }

    private int meanColour(RgbImage picture, int left, int top) {
        double red = 0;
        double green = 0;
        double blue = 0;
        int area = cellPixels * cellPixels;
        for (int at = 0; at < area; at++) {
            int colour = picture.pixel(left + at % cellPixels, top + at / cellPixels);
            red += Srgb.light(colour, 0);
            green += Srgb.light(colour, 1);
            blue += Srgb.light(colour, 2);
        }
        return Srgb.colour(red / area, green / area, blue / area);
    }
}
