package vantage.engine.paint;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.Projector;

/** What one photograph shows at each of the sites that it sees. Those are numbered here as its <em>glances</em>. */
final class Sighting {
    /** Pixels that are finer than this share of a texel add nothing to it. */
    private static final double FINEST_PIXEL = 0.7;
    /** Fine detail is the contrast between a place and others this many texels or pixels from it. */
    private static final double DETAIL_REACH = 1.5;

    private static final float CLIPPED = 0.96f;
    private static final float BLACK = 0.004f;

    final Photograph photograph;
    /** The usual length on the object of a pixel of the picture at its full size. */
    final double footprint;
    /** The size at which the picture has all the detail that the texture can hold. */
    final int longestSide;

    final int[] sites;
    final float[] quality;
    final float[] columns;
    final float[] rows;
    private final float[] light;
    private final float[] detail;

    /** Works out what the camera sees. Its colours are unknown until {@link #look} is called. */
    Sighting(Photograph photograph, Sight sight, PointCloud places, double texelSize) {
        this.photograph = photograph;
        float[] found = new float[3 * places.size()];
        double[] depths = new double[places.size()];
        int[] seen = new int[places.size()];
        int count = 0;
        for (int site = 0; site < places.size(); site++) {
            Vec3 normal = places.normal(site);
            double worth =
                    sight.quality(places.x(site), places.y(site), places.z(site), normal.x(), normal.y(), normal.z());
            if (worth > 0) {
                new Vec3(worth, sight.column(), sight.row()).writeTo(found, count);
                depths[count] = sight.depth();
                seen[count++] = site;
            }
        }
        sites = Arrays.copyOf(seen, count);
        quality = everyThird(found, 0, count);
        columns = everyThird(found, 1, count);
        rows = everyThird(found, 2, count);
        light = new float[3 * count];
        detail = new float[count];
        footprint = Quantiles.median(Arrays.copyOf(depths, count))
                / photograph.camera().lens().fx();
        longestSide = sideFor(FINEST_PIXEL * texelSize);
    }

    int size() {
        return sites.length;
    }

    /**
     * Reads the picture.
     *
     * @param spacing of the sites; a colour is the mean over about so much of the surface
     * @param grain the finest detail that the photographs and the texture both hold
     */
    void look(PointCloud places, double spacing, double grain) {
        Photograph.Loaded fine = photograph.load(longestSide);
        RgbImage coarse = fine.image().within(sideFor(spacing));
        double across = coarse.width() / (double) photograph.camera().lens().width();
        double down = coarse.height() / (double) photograph.camera().lens().height();
        Projector projector = fine.camera().projector();
        float[] colour = new float[3];
        for (int glance = 0; glance < size(); glance++) {
            coarse.lightAt(columns[glance] * across, rows[glance] * down, colour);
            System.arraycopy(colour, 0, light, 3 * glance, 3);
            Vec3 place = places.offset(sites[glance]);
            Vec3 normal = places.normal(sites[glance]);
            Vec3 arm = normal.perpendicular().times(DETAIL_REACH * grain);
            double around = 0;
            for (int turn = 0; turn < 4; turn++, arm = normal.cross(arm)) {
                around += brightness(place.plus(arm), projector, fine.image(), colour) / 4;
            }
            double here = brightness(place, projector, fine.image(), colour);
            detail[glance] = (float) (Math.abs(here - around) / (here + around + 2 * BLACK));
        }
    }

    /** Linear, as the picture has it. */
    float light(int glance, int channel) {
        return light[3 * glance + channel];
    }

    /** The contrast of fine detail, which exposure does not change, but blur and haze lower. */
    float detail(int glance) {
        return detail[glance];
    }

    boolean isClipped(int glance) {
        return Math.max(light(glance, 0), Math.max(light(glance, 1), light(glance, 2))) > CLIPPED;
    }

    boolean isBlack(int glance, int channel) {
        return light(glance, channel) < BLACK;
    }

    /** The part of the picture that the sites fill, and a margin. */
    Field.Window window(double margin) {
        DoubleSummaryStatistics across = range(columns);
        DoubleSummaryStatistics down = range(rows);
        return new Field.Window(
                Math.max(0, across.getMin() - margin),
                Math.max(0, down.getMin() - margin),
                Math.min(photograph.camera().lens().width(), across.getMax() + margin),
                Math.min(photograph.camera().lens().height(), down.getMax() + margin));
    }

    private int sideFor(double pixelSize) {
        int full = photograph.camera().lens().longestSide();
        return (int) Math.max(1, Math.min(full, Math.ceil(full * footprint / pixelSize)));
    }

    private static double brightness(Vec3 place, Projector projector, RgbImage image, float[] colour) {
        projector.project(place);
        image.lightAt(projector.column(), projector.row(), colour);
        return Srgb.luminance(colour[0], colour[1], colour[2]);
    }

    private static DoubleSummaryStatistics range(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(at -> values[at]).summaryStatistics();
    }

    private static float[] everyThird(float[] triples, int first, int count) {
        float[] values = new float[count];
        for (int at = 0; at < count; at++) {
            values[at] = triples[3 * at + first];
        }
        return values;
    }
}
