package vantage.rules.standard;

import java.util.List;
import vantage.rules.PolicyNumber;
import vantage.rules.alignment.AlignmentPolicy;
import vantage.rules.camera.CameraPolicy;
import vantage.rules.camera.CheckPolicy;
import vantage.rules.capture.CapturePolicy;
import vantage.rules.change.ChangePolicy;
import vantage.rules.delivery.DeliveryPolicy;
import vantage.rules.frames.FramePolicy;
import vantage.rules.handback.HandBackPolicy;
import vantage.rules.photo.PhotoPolicy;
import vantage.rules.picks.PickPolicy;
import vantage.rules.processing.ProcessingPolicy;
import vantage.rules.scene.ScenePolicy;
import vantage.rules.search.RoutePolicy;
import vantage.rules.search.SearchPolicy;
import vantage.rules.size.SizePolicy;
import vantage.rules.surface.SurfacePolicy;
import vantage.rules.technique.PlanningPolicy;
import vantage.rules.technique.TechniquePolicy;

/** Every decision's standard policy. */
public final class Standards {
    public static final List<Record> POLICIES = List.of(
            AlignmentPolicy.STANDARD,
            CameraPolicy.STANDARD,
            CheckPolicy.STANDARD,
            CapturePolicy.STANDARD,
            ChangePolicy.STANDARD,
            DeliveryPolicy.STANDARD,
            FramePolicy.STANDARD,
            HandBackPolicy.STANDARD,
            PhotoPolicy.STANDARD,
            PickPolicy.STANDARD,
            PlanningPolicy.STANDARD,
            ProcessingPolicy.STANDARD,
            ScenePolicy.STANDARD,
            RoutePolicy.STANDARD,
            SearchPolicy.STANDARD,
            SizePolicy.STANDARD,
            SurfacePolicy.STANDARD,
            TechniquePolicy.STANDARD);

    private Standards() {}

    /** All that a house policy can change. */
    public static List<PolicyNumber> numbers() {
        return POLICIES.stream()
                .flatMap(policy -> PolicyNumber.allOf(policy).stream())
                .toList();
    }
}
