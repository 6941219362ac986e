package vantage.sensor.read;

import java.util.Arrays;
import vantage.engine.texture.Appearance;

/** Gathers the corners of one face after another, and cuts each into a fan of triangles from its first corner. */
final class Polygon {
    private static final int MOST_CORNERS = 100_000;

    private final Input input;
    private final Contents contents;
    private final double[] triangleUvs = new double[6];
    private int[] points = new int[4];
    private double[] coordinates = new double[8];
    private int corners;
    private int coordinateCount;

    Polygon(Input input, Contents contents) {
        this.input = input;
        this.contents = contents;
    }

    int corners() {
        return corners;
    }

    void addCorner(int point) {
        if (corners == points.length) {
            points = Arrays.copyOf(points, grown(corners));
        }
        points[corners++] = point;
    }

    /** Takes u and v of each corner in turn, where v runs up the image. */
    void addCoordinate(double value) {
        if (coordinateCount == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 2 * grown(coordinateCount / 2));
        }
        coordinates[coordinateCount++] = value;
    }

    /** Whether every corner has a place in an image. */
    boolean isMapped() {
        return coordinateCount == 2 * corners;
    }

    /** Hands over the face, in the material of this number or {@link Appearance#BARE}, and begins the next. */
    void end(int material) {
        for (int last = 2; last < corners; last++) {
            int triangle = contents.addTriangle(points[0], points[last - 1], points[last]);
            if (material != Appearance.BARE) {
                for (int corner = 0; corner < 3 && isMapped(); corner++) {
                    int at = corner == 0 ? 0 : 2 * (last - 2 + corner);
                    triangleUvs[2 * corner] = coordinates[at];
                    triangleUvs[2 * corner + 1] = 1 - coordinates[at + 1];
                }
                contents.materials().paint(triangle, material, triangleUvs);
            }
        }
        corners = 0;
        coordinateCount = 0;
    }

    private int grown(int size) {
        if (size >= MOST_CORNERS) {
            throw input.damaged("a face has over 100,000 corners");
        }
        return Math.min(MOST_CORNERS, 2 * size);
    }
}
