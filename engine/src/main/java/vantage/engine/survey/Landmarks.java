package vantage.engine.survey;

import boofcv.abst.feature.detdesc.ConfigCompleteSift;
import boofcv.abst.feature.detdesc.DetectDescribePoint;
import boofcv.factory.feature.detdesc.FactoryDetectDescribe;
import boofcv.struct.feature.TupleDesc_F64;
import boofcv.struct.image.GrayF32;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import vantage.engine.describe.Descriptors;
import vantage.engine.image.BoofThreads;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.relief.Field;

/** The places in a photograph that can be recognised in another: SIFT features (Lowe, 2004), the largest first. */
public final class Landmarks {
    private static final int LONGEST_SIDE = 1000;
    private static final int MOST = 1500;
    private static final int LEAST_PIXELS_EACH = 200;
    private static final int LENGTH = 128;

    /** So many of the largest, and a twelfth of all, tell whether two photographs are worth comparing in full (Wu, 2013). */
    private static final int FOR_A_GLANCE = 50;

    /** A match counts when the next best is further by this ratio, squared. */
    private static final float DISTINCT = 0.8f * 0.8f;

    static {
        BoofThreads.forbid();
    }

    private final Vec3[] rays;
    private final byte[] descriptions;
    private final double focalPixels;

    /** Takes the focal length in pixels of this picture. */
    public Landmarks(RgbImage picture, double focalPixels) {
        this(
                picture.within(LONGEST_SIDE),
                focalPixels * Math.min(1, (double) LONGEST_SIDE / Math.max(picture.width(), picture.height())),
                Math.min(MOST, picture.width() * picture.height() / LEAST_PIXELS_EACH));
    }

    /** About so many of the strongest, from the picture at the size given. */
    public Landmarks(RgbImage picture, double focalPixels, int most) {
        this.focalPixels = focalPixels;
        DetectDescribePoint<GrayF32, TupleDesc_F64> found = detect(picture, most);
        int[] order = IntStream.range(0, found.getNumberOfFeatures())
                .boxed()
                .sorted(Comparator.comparingDouble(feature -> -found.getRadius(feature)))
                .mapToInt(feature -> feature)
                .toArray();
        rays = new Vec3[order.length];
        descriptions = new byte[LENGTH * order.length];
        for (int at = 0; at < order.length; at++) {
            rays[at] = new Vec3(
                    (found.getLocation(order[at]).x - picture.width() / 2.0) / focalPixels,
                    (found.getLocation(order[at]).y - picture.height() / 2.0) / focalPixels,
                    1);
            double[] bins = found.getDescription(order[at]).data;
            double sum = Arrays.stream(bins).sum();
            for (int bin = 0; bin < LENGTH; bin++) { // roots match better (Arandjelovic and Zisserman, 2012)
                descriptions[LENGTH * at + bin] = (byte) Math.min(127, Math.round(400 * Math.sqrt(bins[bin] / sum)));
            }
        }
    }

    public int count() {
        return rays.length;
    }

    /** A cheap guess at how much two photographs share, good only for ranking. */
    public int likeness(Landmarks other) {
        return matches(other, FOR_A_GLANCE + count() / 12).length;
    }

    /** In the camera's frame, at a depth of 1. */
    public Vec3 ray(int landmark) {
        return rays[landmark];
    }

    /** The angle of one pixel of the picture in which they were found. */
    double pixel() {
        return 1 / focalPixels;
    }

    /** Pairs of a landmark here and one there, among so many of the largest. No landmark is in two pairs. */
    public int[][] matches(Landmarks other, int among) {
        if (Math.min(count(), other.count()) < 2) {
            return new int[0][];
        }
        var theirs = Descriptors.ofRows(IntStream.range(0, Math.min(among, other.count()))
                .mapToObj(other::description)
                .toArray(float[][]::new));
        float[] distances = new float[theirs.size()];
        int[] suitors = new int[distances.length];
        float[] closest = new float[distances.length];
        Arrays.fill(closest, Float.MAX_VALUE);
        for (int mine = 0; mine < Math.min(among, count()); mine++) {
            theirs.squaredDistances(description(mine), distances);
            int best = 0;
            float second = Float.MAX_VALUE;
            for (int at = 1; at < distances.length; at++) {
                if (distances[at] < second) {
                    second = Math.max(distances[at], distances[best]);
                    best = distances[at] < distances[best] ? at : best;
                }
            }
            if (distances[best] < DISTINCT * second && distances[best] < closest[best]) {
                closest[best] = distances[best];
                suitors[best] = mine;
            }
        }
        return IntStream.range(0, closest.length)
                .filter(at -> closest[at] < Float.MAX_VALUE)
                .mapToObj(at -> new int[] {suitors[at], at})
                .toArray(int[][]::new);
    }

    private float[] description(int landmark) {
        float[] bins = new float[LENGTH];
        for (int bin = 0; bin < LENGTH; bin++) {
            bins[bin] = descriptions[LENGTH * landmark + bin];
        }
        return bins;
    }

    private static DetectDescribePoint<GrayF32, TupleDesc_F64> detect(RgbImage picture, int most) {
        Field grey = Quality.grey(picture);
        var image = new GrayF32(grey.width(), grey.height());
        for (int pixel = 0; pixel < grey.size(); pixel++) {
            image.data[pixel] = 255 * grey.get(pixel);
        }
        var settings = new ConfigCompleteSift();
        settings.scaleSpace.firstOctave = 0;
        settings.scaleSpace.sigma0 = 1.2f;
        settings.detector.maxFeaturesAll = most;
        settings.detector.extract.threshold = 1;
        DetectDescribePoint<GrayF32, TupleDesc_F64> sift = FactoryDetectDescribe.sift(settings, GrayF32.class);
        sift.detect(image);
        return sift;
    }
}
