package vantage.engine.paint;

import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;

/**
 * How a photograph is to be used at each place in it. Its broad colour is brought to the consensus, so that it meets
 * any other without a seam, and only its fine detail stays its own.
 *
 * @param longestSide the size at which to read it
 * @param footprint the usual length on the object of one of its pixels, at its full size
 * @param merit the sum of what it has to give, by which the better photographs are painted first
 * @param gains the factors for red, green and blue light
 * @param favour one number, which multiplies the quality of the camera's sight
 */
record Retouch(
        Photograph photograph,
        int longestSide,
        double footprint,
        double merit,
        Field.Window window,
        Field gains,
        Field favour) {

    /** The side of a cell, over the spacing of the sites. */
    private static final double CELL = 1.5;

    private static final int MOST_CELLS_ACROSS = 512;
    private static final int GAIN_BLUR = 8;
    private static final int DETAIL_BLUR = 16;
    private static final int FAVOUR_BLUR = 2;
    /** The logarithm of the favour that is lost where a photograph is wholly outvoted. */
    private static final double DISTRUST = 3;

    private static final double LEAST_SHARPNESS = 0.2;
    private static final double MOST_SHARPNESS = 1.2;
    /** Contrast below this is noise, by which no photograph is sharper than another. */
    private static final float FAINT_DETAIL = 0.005f;
    /** A photograph that is outvoted over a wide area is lit differently there, and must still be brought into line. */
    private static final float SAY_WHEN_OUTVOTED = 0.02f;

    private static final float TRACE = 1e-6f;

    static Retouch of(int view, Sighting sighting, Consensus consensus, double spacing) {
        double cell = Math.max(1, CELL * spacing / sighting.footprint);
        Field.Window window = sighting.window(2 * cell);
        var grid = new Field(window, Math.max(cell, window.longestSide() / MOST_CELLS_ACROSS), 0);
        Field favour = favour(view, sighting, consensus, grid);
        float[] here = new float[1];
        double merit = 0;
        for (int glance = 0; glance < sighting.size(); glance++) {
            favour.read(sighting.columns[glance], sighting.rows[glance], here);
            merit += sighting.quality[glance] * here[0];
        }
        return new Retouch(
                sighting.photograph,
                sighting.longestSide,
                sighting.footprint,
                merit,
                window,
                gains(view, sighting, consensus, grid),
                favour);
    }

    private static Field gains(int view, Sighting sighting, Consensus consensus, Field grid) {
        Field sums = grid.blank(1, 6);
        float[] terms = new float[6];
        for (int glance = 0; glance < sighting.size(); glance++) {
            float quality = sighting.quality[glance];
            float say = quality * quality * (1 + SAY_WHEN_OUTVOTED - consensus.distrust(view, glance));
            for (int channel = 0; channel < 3; channel++) {
                terms[channel] = say * consensus.tone(sighting.sites[glance], channel);
                terms[3 + channel] = say * consensus.ownTone(view, glance, channel);
            }
            sums.add(sighting.columns[glance], sighting.rows[glance], terms);
        }
        Vec3 gain = consensus.gain(view);
        double[] overall = {gain.x(), gain.y(), gain.z()};
        return sums.blur(GAIN_BLUR).mapped(3, (sum, channel) -> {
            double ratio = (sum[channel] + TRACE) / (sum[3 + channel] + TRACE);
            return overall[channel] * Math.min(ratio * ratio, 4);
        });
    }

    private static Field favour(int view, Sighting sighting, Consensus consensus, Field grid) {
        Field details = grid.blank(1, 2);
        float[] terms = new float[2];
        for (int glance = 0; glance < sighting.size(); glance++) {
            terms[0] = sighting.detail(glance) + FAINT_DETAIL;
            terms[1] = consensus.detail(sighting.sites[glance]) + FAINT_DETAIL;
            details.add(sighting.columns[glance], sighting.rows[glance], terms);
        }
        details.blur(DETAIL_BLUR);
        Field losses = grid.blank(1, 2);
        for (int glance = 0; glance < sighting.size(); glance++) {
            details.read(sighting.columns[glance], sighting.rows[glance], terms);
            double sharpness = Math.max(LEAST_SHARPNESS, Math.min(MOST_SHARPNESS, terms[0] / terms[1]));
            terms[0] = (float) (DISTRUST * consensus.distrust(view, glance)
                    - consensus.standing(view, glance)
                    - StrictMath.log(sharpness));
            terms[1] = 1;
            losses.add(sighting.columns[glance], sighting.rows[glance], terms);
        }
        // Where no site vouches for a photograph it is taken only for want of another.
        return losses.blur(FAVOUR_BLUR)
                .mapped(1, (sum, channel) -> StrictMath.exp(-(sum[0] + TRACE) / (sum[1] + TRACE)));
    }
}
