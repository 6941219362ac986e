package vantage.engine.retrieve.local;

import java.awt.Color;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;

/**
 * The small descriptor of Węgrzyn and Alexandre (2013), whose five settings a genetic algorithm chooses. For a disc
 * about the keypoint and for the ring outside it, there is a histogram of the angles between the normals and the
 * keypoint's, and one of hue and saturation. The fifth setting is the radius of the support, where the ring ends.
 *
 * @param colourBins for hue, and as many for saturation
 * @param disc its radius, as a share of the support's
 * @param shapeWeight w in d = w d(shape) + (1 - w) d(colour). The halves are scaled by it, so L1 is that sum
 */
public record DiscAndRing(int shapeBins, int colourBins, double disc, double shapeWeight) implements Descriptor {
    private static final int REGIONS = 2;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        PointCloud cloud = piece.points();
        float[][] hues = IntStream.range(0, cloud.hasColours() ? cloud.size() : 0)
                .map(cloud::colour)
                .mapToObj(rgb -> Color.RGBtoHSB((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255, null))
                .toArray(float[][]::new);
        return piece.describe(keypoints, radius, support -> of(support, hues));
    }

    private float[] of(Support support, float[][] hues) {
        var shape = new Histogram(REGIONS * shapeBins);
        var colour = new Histogram(REGIONS * colourBins * colourBins);
        for (int k = 0; k < support.count(); k++) {
            int region = support.distance(k) < disc ? 0 : 1;
            shape.along(region, REGIONS).along(support.turn(k), shapeBins).add(1);
            if (hues.length > 0) {
                float[] hue = hues[support.point(k)];
                colour.along(region, REGIONS)
                        .around(2 * Math.PI * hue[0], colourBins)
                        .along(hue[1], colourBins)
                        .add(1);
            }
        }
        return Rows.blended(shape.roots(), colour.roots(), shapeWeight);
    }
}
