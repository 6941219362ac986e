package vantage.engine.stereo;

import java.util.List;
import java.util.Map;
import vantage.engine.math.Pose;
import vantage.engine.scan.Scan;

/**
 * What multi-view stereo measured, in the frame and the units of the cameras.
 *
 * @param views empty if nothing could be measured
 * @param leftOut the photographs that gave no points, by name, in their order
 * @param uprightFromModel a rotation after which y is up
 */
public record Reconstruction(List<View> views, Map<String, Unused> leftOut, Pose uprightFromModel) {
    /**
     * The surface that one photograph contributes.
     *
     * @param scan in the model's frame, and ready to be fused: it needs no cleaning and no registration
     * @param confirmedShare of the picture, whose depth lies on the subject and was confirmed by other photographs
     */
    public record View(String name, Scan scan, Pose modelFromCamera, double confirmedShare) {}

    /** Why a photograph gave no points. */
    public enum Unused {
        /** No other photograph shows the same surface from a useful angle. */
        NO_PARTNER,
        /** No depth in it was confirmed: it is blurred or plain, the subject moved, or its camera is wrong. */
        UNCONFIRMED,
        /** Other photographs show all that it does, and better. This is no fault. */
        OUTDONE
    }

    public List<Scan> scans() {
        return views.stream().map(View::scan).toList();
    }
}
