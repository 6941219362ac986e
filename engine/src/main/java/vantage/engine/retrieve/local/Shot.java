package vantage.engine.retrieve.local;

import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.Lab;
import vantage.engine.image.Srgb;
import vantage.engine.retrieve.piece.Axes;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;

/**
 * Signatures of histograms of orientations (Tombari, Salti and Di Stefano, 2010): in each of 32 volumes of a local frame,
 * a histogram of how far the normals turn from its z. With colour (the same authors, 2011), each volume also has one of
 * how far the colours are from the keypoint's in CIELAB.
 */
public enum Shot implements Descriptor {
    SHAPE,
    SHAPE_AND_COLOUR;

    private static final int AZIMUTHS = 8;
    private static final int ELEVATIONS = 2;
    private static final int SHELLS = 2;
    private static final int BINS = 11;
    private static final int LENGTH = AZIMUTHS * ELEVATIONS * SHELLS * BINS;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        if (this == SHAPE) {
            return piece.describe(keypoints, radius, support -> of(support, new Lab[0]));
        }
        PointCloud cloud = piece.points();
        Lab[] colours = IntStream.range(0, cloud.hasColours() ? cloud.size() : 0)
                .mapToObj(point -> labOf(cloud.colour(point)))
                .toArray(Lab[]::new);
        return piece.describe(keypoints, radius, support -> of(support, colours));
    }

    private float[] of(Support support, Lab[] colours) {
        Axes frame = Axes.of(support, distance -> 1 - distance);
        var shape = new Histogram(LENGTH);
        var colour = new Histogram(LENGTH);
        for (int k = 0; k < support.count(); k++) {
            double azimuth = StrictMath.atan2(support.along(k, frame.y()), support.along(k, frame.x()));
            double elevation = support.along(k, frame.z()) / support.distance(k);
            inVolume(shape, azimuth, elevation, support.distance(k))
                    .along(support.facing(k, frame.z()), BINS)
                    .add(1);
            if (colours.length > 0) {
                inVolume(colour, azimuth, elevation, support.distance(k))
                        .along(difference(colours[support.centre()], colours[support.point(k)]), BINS)
                        .add(1);
            }
        }
        return this == SHAPE ? shape.roots() : Rows.blended(shape.roots(), colour.roots(), 0.5);
    }

    /** Under the white of sRGB. */
    static Lab labOf(int colour) {
        double red = Srgb.light(colour, 0);
        double green = Srgb.light(colour, 1);
        double blue = Srgb.light(colour, 2);
        return Lab.ofShares(
                (0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505,
                0.2126 * red + 0.7152 * green + 0.0722 * blue,
                (0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
    }

    /** The city-block distance, on a scale on which black is 1 from white. */
    static double difference(Lab one, Lab other) {
        return (Math.abs(one.lightness() - other.lightness())
                        + Math.abs(one.a() - other.a())
                        + Math.abs(one.b() - other.b()))
                / 100;
    }

    /** The middles of the volumes are at 45° above and below the plane, and at a quarter and three quarters of the radius. */
    private static Histogram inVolume(Histogram histogram, double azimuth, double sineOfElevation, double distance) {
        return histogram
                .around(azimuth, AZIMUTHS)
                .across(sineOfElevation * Math.sqrt(2), ELEVATIONS)
                .along(2 * distance - 0.5, SHELLS);
    }
}
