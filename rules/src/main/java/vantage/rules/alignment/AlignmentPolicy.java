package vantage.rules.alignment;

import vantage.rules.Share;
import vantage.rules.Within;

/**
 * What it takes to trust a pose. The measures are those of {@link Candidate}.
 *
 * @param smoothBelow surfaces less stiff than this are smooth: they fit fairly well even when misplaced
 * @param relief what is asked of the others
 * @param smooth what is asked of those
 * @param mostConflict true poses have a little, from stray points and from edges
 * @param mostGap a gap wider than this is a poor fit, unless the scans are rough enough to explain it
 * @param noiseMisfit up to this misfit, noise explains the gap
 * @param leastStiffness the noise in normals gives about this much to surfaces that slide freely
 * @param rivalry when another pose casts doubt on this one
 * @param leastStatedOverlap a stated pose cannot be a chance fit, so it needs only enough overlap to be checked
 * @param marking when marks settle what the shape leaves open
 * @param allRound a model with no more {@link Outsider#imbalance} than this has been seen from all round
 * @param refinedVoxels a scan that ends further than this from its stated pose was not merely refined
 */
public record AlignmentPolicy(
        @Share double smoothBelow,
        Bar relief,
        Bar smooth,
        double mostConflict,
        double mostGap,
        double noiseMisfit,
        @Share double leastStiffness,
        Rivalry rivalry,
        @Share double leastStatedOverlap,
        Marking marking,
        @Share double allRound,
        double refinedVoxels) {
    public static final AlignmentPolicy STANDARD = new AlignmentPolicy(
            0.1,
            new Bar(0.15, 2),
            new Bar(0.3, 1.4),
            0.1,
            0.1,
            1.25,
            0.012,
            new Rivalry(0.1, 0.3, 1.25, 1.8, 0.01),
            0.05,
            new Marking(0.5, 0.7, 1.1),
            0.4,
            3);

    /**
     * What is asked of one kind of surface.
     *
     * @param leastOverlap below this, too many surfaces fit by chance
     * @param mostOverUsual how many times the set's usual misfit a scan may have
     */
    public record Bar(
            @Share double leastOverlap, @Within(least = 1) double mostOverUsual) {}

    /**
     * What makes a rival serious.
     *
     * @param leastGrip with less than this share of the candidate's grip, it is a plain patch that fits anywhere
     * @param lead how many times worse it must fit to be dismissed, when noise explains the candidate's gap
     * @param leadBeyondNoise and when noise does not, as with a scanner that warps its scans slightly
     * @param repeatConflict a repeat with this much more conflict than the candidate has met a handle or a spout
     */
    public record Rivalry(
            @Share double leastOverlap,
            @Share double leastGrip,
            @Within(least = 1) double lead,
            @Within(least = 1) double leadBeyondNoise,
            double repeatConflict) {}

    /**
     * What marks must show.
     *
     * @param least the agreement from which they pin a pose
     * @param rivalShare another pose is dismissed if its marks agree less than this share as well
     * @param mostOverRival unless the candidate's misfit is more than this many times its own
     */
    public record Marking(
            @Share double least,
            @Share double rivalShare,
            @Within(least = 1) double mostOverRival) {}

    public Bar barFor(Candidate candidate) {
        return candidate.stiffness() < smoothBelow ? smooth : relief;
    }

    public double leastOverlapFor(Candidate candidate) {
        return candidate.stated() ? leastStatedOverlap : barFor(candidate).leastOverlap();
    }

    /** The misfit from which another pose is clearly worse than one that has this misfit. */
    public double misfitToBeat(double misfit) {
        return misfit * (misfit <= noiseMisfit ? rivalry.lead() : rivalry.leadBeyondNoise());
    }

    /** Below a misfit of 1, differences come from how the scans were sampled. */
    public boolean isClearlyCloser(double misfit, double otherMisfit) {
        return misfitToBeat(Math.max(1, misfit)) <= otherMisfit;
    }

    public boolean isMerelyRefined(double moved, double voxel) {
        return moved < refinedVoxels * voxel;
    }

    public boolean pins(Agreement marks) {
        return Math.max(marks.relief(), marks.paint()) >= marking.least();
    }

    /** Whether one agreement pins its pose, and the other falls well short of it. */
    public boolean outmarks(double one, double other) {
        return one >= marking.least() && other < marking.rivalShare() * one;
    }

    /** Whether the marks speak for one pose and against another, and their gaps do not say the opposite. */
    public boolean marksPrefer(Agreement one, double oneMisfit, Agreement other, double otherMisfit) {
        return (outmarks(one.relief(), other.relief()) || outmarks(one.paint(), other.paint()))
                && oneMisfit <= marking.mostOverRival() * Math.max(1, otherMisfit);
    }
}
