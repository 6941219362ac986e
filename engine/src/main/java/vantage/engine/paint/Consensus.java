package vantage.engine.paint;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import vantage.engine.math.Correlation;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * The colour that most photographs give to each site, and how far each is from it. A highlight, a passing shadow or a
 * passer-by is in one place in one picture and elsewhere in the next, so it is outvoted. A <em>tone</em> is the root of
 * light at the common exposure, which is about as even to the eye as sRGB is.
 */
final class Consensus {
    /** A glance whose tones differ by this share starts to lose trust, and at twice that has none. */
    private static final double TOLERANCE = 0.06;
    /** Where the photographs differ anyway, as at a sharp edge, the tolerance is this many times their usual gap. */
    private static final double SPREADS = 2.5;
    /** Two photographs make no majority, so they must differ this many times as much. */
    private static final double WITHOUT_MAJORITY = 3;
    /** Keeps the noise of dark places from counting as a large share. */
    private static final double DARK = 0.15;

    /** One burnt-out view loses to a sound one, but several that agree are not outvoted by one passer-by. */
    private static final double VOTE_WHEN_CLIPPED = 0.6;
    /** The variance of tone that is mere noise. Plain objects agree, though nothing in their pictures correlates. */
    private static final double NOISE = 0.03 * 0.03;

    /**
     * Where the mesh is a little wrong, a view from the side bends straight lines. This is the standing that is lost at
     * right angles to the middle of all the views.
     */
    private static final double ASIDE = 3;
    /** At the power that weights are raised to, the second best view has a quarter of the say and the third a ninth. */
    private static final double RANK = 0.25;

    private static final int FEWEST_SHARED_SITES = 50;

    private final Witnesses witnesses;
    private final List<Vec3> gains;
    private final float[] tones;
    private final float[] details;
    private final float[][] distrust;
    private final float[][] standing;
    /** For each glance, the green tone that the other photographs give; NaN if there are none. */
    private final float[][] others;

    Consensus(Witnesses witnesses, Workers workers) {
        this.witnesses = witnesses;
        gains = Exposures.gains(witnesses, workers);
        tones = new float[3 * witnesses.sites()];
        details = new float[witnesses.sites()];
        distrust = perGlance();
        others = perGlance();
        standing = perGlance();
        workers.forEachChunk(witnesses.sites(), (from, to) -> {
            var ballot = new Ballot();
            for (int site = from; site < to; site++) {
                ballot.hold(site);
            }
        });
    }

    Vec3 gain(int view) {
        return gains.get(view);
    }

    float tone(int site, int channel) {
        return tones[3 * site + channel];
    }

    float ownTone(int view, int glance, int channel) {
        Vec3 gain = gains.get(view);
        double factor = channel == 0 ? gain.x() : channel == 1 ? gain.y() : gain.z();
        return (float) Math.sqrt(factor * witnesses.views.get(view).light(glance, channel));
    }

    /** The fine contrast that the trusted photographs show at a site. */
    float detail(int site) {
        return details[site];
    }

    /** From 0 to 1. */
    float distrust(int view, int glance) {
        return distrust[view][glance];
    }

    /** The logarithm of a photograph's claim to a site beside the others': 0 for the best of views, and else below. */
    float standing(int view, int glance) {
        return standing[view][glance];
    }

    /** Near 1 if a photograph shows the same pattern as the others, near 0 if not, and empty if they share too little. */
    OptionalDouble agreement(int view) {
        var pairs = new Correlation();
        int shared = 0;
        for (int glance = 0; glance < others[view].length; glance++) {
            if (!Float.isNaN(others[view][glance])) {
                pairs.add(ownTone(view, glance, 1), others[view][glance], witnesses.views.get(view).quality[glance]);
                shared++;
            }
        }
        return shared < FEWEST_SHARED_SITES
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.max(0, pairs.coefficient(NOISE)));
    }

    private float[][] perGlance() {
        return witnesses.views.stream().map(view -> new float[view.size()]).toArray(float[][]::new);
    }

    /** Room for the vote at one site after another. */
    private final class Ballot {
        private final int most = witnesses.views.size();
        private final float[][] cast = new float[3][most];
        private final float[] votes = new float[most];
        private final float[] gaps = new float[most];
        private final float[] worth = new float[most];
        private final long[] order = new long[most];
        private int first;
        private int count;

        void hold(int site) {
            first = witnesses.first(site);
            count = witnesses.count(site);
            if (count == 0) {
                return;
            }
            for (int at = 0, slot = first; at < count; at++, slot++) {
                for (int channel = 0; channel < 3; channel++) {
                    cast[channel][at] = ownTone(witnesses.view(slot), witnesses.glance(slot), channel);
                }
                boolean clipped = witnesses.sighting(slot).isClipped(witnesses.glance(slot));
                // The fourth root, lest one good view outvote two fair ones.
                votes[at] = (float) (Math.sqrt(Math.sqrt(witnesses.quality(slot))) * (clipped ? VOTE_WHEN_CLIPPED : 1));
            }
            judge(new Vec3(median(cast[0]), median(cast[1]), median(cast[2])));
            settle(site);
            rank(site);
        }

        private void judge(Vec3 middle) {
            for (int at = 0; at < count; at++) {
                double gap = middle.distanceTo(new Vec3(cast[0][at], cast[1][at], cast[2][at]));
                gaps[at] = (float) (gap / (middle.length() + DARK));
            }
            double tolerance = Math.max(TOLERANCE * (count < 3 ? WITHOUT_MAJORITY : 1), SPREADS * median(gaps));
            for (int at = 0, slot = first; at < count; at++, slot++) {
                float doubt = (float) Math.max(0, Math.min(1, gaps[at] / tolerance - 1));
                distrust[witnesses.view(slot)][witnesses.glance(slot)] = doubt;
                worth[at] = witnesses.quality(slot) * (1 - doubt);
            }
        }

        private void rank(int site) {
            Vec3 middle = Vec3.ZERO;
            for (int slot = first; slot < first + count; slot++) {
                middle = middle.plus(witnesses.towards(site, slot).times(witnesses.quality(slot)));
            }
            for (int at = 0; at < count; at++) {
                gaps[at] = (float)
                        (ASIDE * (1 - witnesses.towards(site, first + at).dot(middle.unit())));
                worth[at] *= (float) StrictMath.exp(-gaps[at]);
            }
            sort(worth);
            for (int place = 0; place < count; place++) {
                int at = (int) order[place];
                standing[witnesses.view(first + at)][witnesses.glance(first + at)] =
                        (float) (-gaps[at] - RANK * StrictMath.log(count - place));
            }
        }

        private void settle(int site) {
            double total = 0;
            double allVotes = 0;
            double allGreen = 0;
            for (int at = 0; at < count; at++) {
                total += worth[at] * worth[at];
                allVotes += votes[at];
                allGreen += votes[at] * cast[1][at];
            }
            for (int at = 0, slot = first; at < count; at++, slot++) {
                float share = (float) (worth[at] * worth[at] / total);
                for (int channel = 0; channel < 3; channel++) {
                    tones[3 * site + channel] += share * cast[channel][at];
                }
                details[site] += share * witnesses.sighting(slot).detail(witnesses.glance(slot));
                others[witnesses.view(slot)][witnesses.glance(slot)] = count == 1
                        ? Float.NaN
                        : (float) ((allGreen - votes[at] * cast[1][at]) / (allVotes - votes[at]));
            }
        }

        /** The value with half of the votes on each side. */
        private float median(float[] values) {
            sort(values);
            double left = 0;
            for (int at = 0; at < count; at++) {
                left += votes[at] / 2;
            }
            int place = -1;
            while (left > 0 && place < count - 1) {
                left -= votes[(int) order[++place]];
            }
            return values[(int) order[place]];
        }

        /** Floats that are not below zero sort as their bits do, which leaves the lower half of a long for the index. */
        private void sort(float[] values) {
            for (int at = 0; at < count; at++) {
                order[at] = (long) Float.floatToRawIntBits(values[at]) << 32 | at;
            }
            Arrays.sort(order, 0, count);
        }
    }
}
