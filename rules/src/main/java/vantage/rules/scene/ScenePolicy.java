package vantage.rules.scene;

import vantage.rules.Share;
import vantage.rules.Within;

/**
 * What it takes to remove something from a scan, or to turn a model. The measures are those of {@link Flat} and
 * {@link Posture}.
 *
 * @param monumentMm a flat surface wider than this belongs to a building or its site
 * @param leastTilt a table is seen at more of a slant than this, and a wall is not
 * @param leastGap a backdrop is at least this far behind the object
 * @param leastCompany the share of the scans that must show a support for a doubtful one to be taken for the same
 * @param leastIntrusion less than this is put down to stray points
 * @param stereoRoughness how many point spacings off a table the depths lie that photographs saw at a slant
 * @param sameTable the cosine of the angle, 10°, within which two tables are one table under one pose of the object
 * @param alongAnAxis the cosine of the angle, 15°, within which a model's main axis is one of its file's
 */
public record ScenePolicy(
        double monumentMm,
        @Share double leastTilt,
        double leastGap,
        @Share double leastCompany,
        @Share double leastIntrusion,
        double stereoRoughness,
        @Share double sameTable,
        @Share double alongAnAxis,
        Resting resting,
        Extent extent,
        OwnBase ownBase,
        Mouth mouth,
        Base base) {
    public static final ScenePolicy STANDARD = new ScenePolicy(
            3000,
            0.25,
            0.5,
            0.25,
            0.005,
            1.5,
            0.985,
            0.966,
            new Resting(0.02, 0.3, 0.45, 0.2, 0.9, 1),
            new Extent(0.6, 1.15, 1.6, 2, 4, 0.25, 0.2, 0.3),
            new OwnBase(140, 2, 1),
            new Mouth(0.6, 0.08, 0.15, 0.5),
            new Base(0.02, 2, 0.5, 100));

    /**
     * A thing rests on a surface, and is no relief of it, if it overhangs, or rises steeply with little skirt.
     *
     * @param lowSkirt a low thing must have less skirt than this
     * @param lowShare and be this much of all that stands there
     * @param mostGap a belly can hide this much of the foot beneath it
     */
    public record Resting(
            @Share double leastOverhang,
            double leastRise,
            @Share double mostSkirt,
            @Share double lowSkirt,
            @Share double lowShare,
            double mostGap) {}

    /**
     * The shape of a support.
     *
     * @param leastSpread of a disc under an object that overhangs it
     * @param discSpread of a disc under any other, which could be the flat rim of an upturned basin
     * @param boardSpread of any other shape whose edges show, which could be a plinth
     * @param mostSpread a smaller thing could be a knob or a boss
     * @param leastHeight unless it is this tall, beside the support's width
     * @param mostBody a thicker board could be a box
     * @param mostClutter a board that takes more with it could be a flat patch of a larger object
     */
    public record Extent(
            @Share double leastRoundness,
            double leastSpread,
            double discSpread,
            double boardSpread,
            double mostSpread,
            double leastHeight,
            double mostBody,
            double mostClutter) {}

    /**
     * When a support that went could as well have been the object's own base.
     *
     * @param belowMm few turntables are narrower than this
     * @param leastSpread a thing is slim, as a candlestick is, if its support is so many times as wide
     * @param leastHeight and it is this tall, beside the support's width
     */
    public record OwnBase(double belowMm, double leastSpread, double leastHeight) {}

    /**
     * What makes a vessel's mouth.
     *
     * @param leastLead how much deeper than the other end it must be
     * @param unlinedLead and how much when no inside was measured
     */
    public record Mouth(@Share double leastTurned, @Share double leastLining, double leastLead, double unlinedLead) {}

    /**
     * What makes a base.
     *
     * @param lead how many times larger than any other flat end it must be
     * @param leastTallness anything lower is a panel, whose flat face is its back
     * @param surveyRemoteness a model that is this remote is in a map's coordinates
     */
    public record Base(
            @Share double leastShare, @Within(least = 1) double lead, double leastTallness, double surveyRemoteness) {}

    public boolean isSameTable(double cosine) {
        return cosine > sameTable;
    }

    public boolean isAlongAnAxis(double cosine) {
        return cosine > alongAnAxis;
    }

    public boolean overhangs(Flat flat) {
        return flat.thing().overhang() >= resting.leastOverhang();
    }

    /** Whether the thing meets the surface at an edge, and does not swell out of it. */
    public boolean isDistinct(Flat flat) {
        return overhangs(flat) || flat.thing().skirt() < resting.mostSkirt();
    }

    /** Without a sensor or an overhang to show which side is which, the thing could be a hollow seen from behind. */
    public boolean rests(Flat flat) {
        return isDistinct(flat)
                && flat.thing().gap() < resting.mostGap()
                && (overhangs(flat) || (flat.seen().known() && flat.thing().rise() >= resting.leastRise()));
    }

    public boolean mayBeLevel(Flat flat) {
        return !flat.seen().known() || flat.seen().tilt() >= leastTilt;
    }

    public boolean isLoneAndSheer(Flat flat) {
        return flat.thing().skirt() < resting.lowSkirt() && flat.thing().share() >= resting.lowShare();
    }

    public boolean isDisc(Flat flat) {
        return isRound(flat)
                && !flat.seen().cut()
                && flat.spread() >= extent.leastSpread()
                && flat.body() < extent.mostBody();
    }

    public boolean isBoard(Flat flat) {
        return flat.spread() >= extent.boardSpread()
                && flat.body() < extent.mostBody()
                && flat.clutter() <= extent.mostClutter();
    }

    /** A cloud that was merged from all round shows the sides of a slab, but a table just peters out. */
    public boolean hasNoEdge(Flat flat) {
        return flat.seen().known() ? flat.seen().cut() : isBoard(flat) && !isRound(flat) && flat.body() == 0;
    }

    /** Whether the thing is too large to be a knob or a boss of the surface. */
    public boolean isSizeable(Flat flat) {
        return flat.spread() <= extent.mostSpread() || flat.thing().rise() / flat.spread() >= extent.leastHeight();
    }

    /** Nothing that goes on beyond the view is a base, and only the sensor's frame shows that. */
    public boolean mayBeOwnBase(Removal removal) {
        Flat flat = removal.flat();
        boolean small = flat.widthMm() > 0 && flat.widthMm() < ownBase.belowMm();
        boolean underStem =
                flat.spread() >= ownBase.leastSpread() && flat.thing().rise() / flat.spread() >= ownBase.leastHeight();
        return flat.seen().known() && !flat.seen().cut() && (small || underStem || removal.onTurntable());
    }

    private boolean isRound(Flat flat) {
        return flat.roundness() >= extent.leastRoundness();
    }
}
