package vantage.app.geometry;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.register.Evidence;
import vantage.engine.register.Fit;
import vantage.engine.register.Placement;
import vantage.engine.scan.Scan;
import vantage.engine.surface.Enclosure;
import vantage.ontology.account.Decision;
import vantage.rules.Ruling;
import vantage.rules.alignment.Agreement;
import vantage.rules.alignment.AlignmentRules;
import vantage.rules.alignment.Candidate;
import vantage.rules.alignment.Origin;
import vantage.rules.alignment.Outsider;
import vantage.rules.alignment.Repeat;
import vantage.rules.alignment.Rival;
import vantage.rules.alignment.Trust;

/** Puts what registration measured before the alignment rules, and their answers into words for each scan. */
final class Verdicts {
    private static final Decision ALONE = new Decision(
            "A scan alone sets the frame", "Placed", "No other scan was joined to it, so it is the whole model.");
    private static final Decision UNMATCHED = new Decision(
            "No shared surface found",
            "Left out",
            "No part of it matches the scans in the model. Check that it shows this object in the same units, or add a scan from halfway between it and them.");
    private static final Decision TOO_SMALL = new Decision(
            "Too small to match",
            "Left out",
            "It holds too little surface to match. Check that it was saved whole and in the same units as the other scans.");

    private Verdicts() {}

    /** Takes a placement for each scan. */
    static List<ScanPose> explained(List<Placement> placements, List<Scan> scans) {
        List<ScanPose> poses = placements.stream().map(Verdicts::explained).toList();
        if (placements.stream().noneMatch(Verdicts::fitsNowhere)) {
            return poses;
        }
        var outsider =
                new Outsider(Enclosure.of(new Layout(poses).inModelFrame(scans)).imbalance());
        String suspicion = AlignmentRules.STANDARD
                .suspect(outsider)
                .map(ruling -> " " + ruling.reason())
                .orElse("");
        return IntStream.range(0, poses.size())
                .mapToObj(scan ->
                        fitsNowhere(placements.get(scan)) ? poses.get(scan).adding(suspicion) : poses.get(scan))
                .toList();
    }

    private static boolean fitsNowhere(Placement placement) {
        return placement instanceof Placement.Unmatched
                || (placement instanceof Placement.Doubtful doubtful
                        && judge(doubtful.evidence()).value().isMismatch());
    }

    private static ScanPose explained(Placement placement) {
        if (placement instanceof Placement.Placed placed) {
            Evidence evidence = placed.evidence();
            Evidence joining = placed.joining();
            if (evidence == null || joining == null) {
                return new ScanPose(placed.modelFromScan(), placed.insideOut(), null, ALONE);
            }
            Ruling<Trust> joined = judge(joining);
            Ruling<Trust> ruling = joined.value() == Trust.SETTLED ? joined : judge(evidence);
            return new ScanPose(placed.modelFromScan(), placed.insideOut(), evidence.fit(), Decisions.of(ruling));
        }
        if (placement instanceof Placement.Doubtful doubtful) {
            return new ScanPose(null, false, doubtful.evidence().fit(), Decisions.of(judge(doubtful.evidence())));
        }
        return new ScanPose(null, false, null, placement instanceof Placement.TooSmall ? TOO_SMALL : UNMATCHED);
    }

    static Ruling<Trust> judge(Evidence evidence) {
        Fit fit = evidence.fit();
        return AlignmentRules.STANDARD.judge(
                new Candidate(
                        fit.overlap(),
                        fit.gap(),
                        fit.misfit(),
                        evidence.usualMisfit(),
                        fit.conflict(),
                        fit.stiffness(),
                        fit.grip(),
                        marks(fit),
                        Origin.valueOf(evidence.basis().name())),
                evidence.rivals().stream()
                        .map(rival -> new Rival(
                                rival.overlap(), rival.misfit(), rival.conflict(), rival.grip(), marks(rival)))
                        .toList(),
                evidence.repeats().stream()
                        .map(repeat -> new Repeat(repeat.misfit(), repeat.conflict(), marks(repeat)))
                        .toList());
    }

    private static Agreement marks(Fit fit) {
        return new Agreement(fit.marks().relief(), fit.marks().paint());
    }
}
