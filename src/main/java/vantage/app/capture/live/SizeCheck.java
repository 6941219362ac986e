package vantage.app.capture.live;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.campaign.approval.Workshop;
import vantage.app.intake.Units;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.rules.Acceptance;
import vantage.rules.Words;
import vantage.rules.capture.Limits;
import vantage.rules.size.Size;
import vantage.rules.size.SizeRules;

/** Asks, while the object is still on the rig, the rules that will later hold its model against the catalogue. */
@Component
final class SizeCheck {
    private final Workshop workshop;

    SizeCheck(Workshop workshop) {
        this.workshop = workshop;
    }

    /** Null if the sizes agree, or cannot be compared. */
    @Nullable
    String doubt(Situation now, PointCloud measured, double coverage) {
        Double listedMm = workshop.approved(now.session().number())
                .map(approved -> approved.item().dimensions().largestMm())
                .orElse(null);
        if (listedMm == null || measured.size() == 0 || now.drive().isSimulated()) {
            return null;
        }
        double unitMm = Units.typedAs(now.greeting().units(), "the rig").toMillimetres(1);
        Vec3 sidesMm = measured.bounds().size().times(unitMm);
        var size = new Size(
                List.of(sidesMm.x(), sidesMm.y(), sidesMm.z()),
                listedMm,
                coverage < Limits.STANDARD.coverage(),
                Stream.of(Units.values())
                        .collect(Collectors.toMap(Units::symbol, each -> each.toMillimetres(1) / unitMm)));
        return SizeRules.STANDARD.judge(size).value() == Acceptance.ACCEPTED
                ? null
                : "The scans span " + Words.length(size.longestMm()) + ", but the catalogue gives the object's size as "
                        + Words.length(listedMm) + ". Check the object's number, and the units of the scans.";
    }
}
