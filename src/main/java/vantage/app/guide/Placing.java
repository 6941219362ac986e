package vantage.app.guide;

import java.util.List;
import vantage.app.geometry.ScanPlacer;
import vantage.app.geometry.ScanPose;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.hand.Aim;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.predict.Knowledge;
import vantage.engine.predict.Sighting;
import vantage.engine.register.Refinement;
import vantage.engine.scan.Scan;
import vantage.engine.view.Mounting;
import vantage.engine.view.RangeImage;
import vantage.engine.view.Stop;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.capture.Admission;
import vantage.rules.capture.Arrival;
import vantage.rules.capture.CaptureRules;

/** Finds where a new scan belongs on what is known, and has the rules judge that. */
record Placing(Knowledge known, Mounting mounting, CaptureRules rules, Workers workers) {
    private static final String UNFOUND =
            "The object has been moved, and this scan does not show surely how it now stands."
                    + " That needs something in view that the earlier scans show too, such as a handle, a chip or relief.";

    /** The best pose found, which holds only if the ruling accepts the scan. */
    record Result(Ruling<Admission> ruling, Sighting sighting, PointCloud points, Pose objectFromRig) {
        Pose objectFromCamera() {
            return sighting.station().cameraFromObject().inverse();
        }
    }

    /**
     * The rig's word is a start for as long as the object has not been handled. After that, or when a rig without poses
     * turns out not to have stood at its stop, the scan is placed by its shape alone.
     */
    Result place(RangeImage image, Stop stop, Pose rigFromCamera, boolean poseGiven) {
        PointCloud points = image.points();
        Pose objectFromRig = mounting.objectFromRig(stop, known.surface());
        Result expected = settle(image, points, objectFromRig.times(rigFromCamera), objectFromRig);
        Admission admission = expected.ruling().value();
        boolean handled = mounting.isHandled(stop) && known.area() > 0;
        if (admission == Admission.EMPTY || !(handled || (admission == Admission.MISPLACED && !poseGiven))) {
            return expected;
        }
        List<ScanPose> poses = register(points);
        Pose modelFromObject = poses.get(0).modelFromScan();
        Pose modelFromCamera = poses.get(1).modelFromScan();
        if (modelFromObject == null || modelFromCamera == null) {
            if (!handled) {
                return expected; // its reason says what to check at the rig
            }
            var why = poses.get(modelFromCamera == null ? 1 : 0).decision();
            var refusal = new Ruling<>(why.rule(), Admission.MISPLACED, "Refused", UNFOUND);
            return new Result(refusal, expected.sighting(), points, objectFromRig);
        }
        Pose found = modelFromObject.inverse().times(modelFromCamera);
        return settle(image, points, found, handled ? found.times(rigFromCamera.inverse()) : objectFromRig);
    }

    /** A hand aims the scanner less well than it sets the angles, so the aim is put right first. */
    Result placeByHand(RangeImage image, Stop stop, Pose rigFromCamera) {
        if (!mounting.isHandled(stop)) {
            PointCloud points = image.points();
            Pose objectFromRig = mounting.objectFromRig(stop, known.surface());
            Pose aimed = Aim.corrected(points, objectFromRig.times(rigFromCamera), known.surface());
            Result result = settle(image, points, aimed, objectFromRig);
            if (result.ruling().value() == Admission.ACCEPTED) {
                return result;
            }
        }
        return place(image, stop, rigFromCamera, false);
    }

    private Result settle(RangeImage image, PointCloud points, Pose roughObjectFromCamera, Pose objectFromRig) {
        Refinement fit = Refinement.of(points, roughObjectFromCamera, known.surface(), known.cell());
        var sighting = new Sighting(image, mounting.station(fit.knownFromScan(), objectFromRig));
        var arrival = new Arrival(points.size(), fit.overlap(), fit.gap(), known.conflict(sighting, points));
        return new Result(rules.judge(arrival), sighting, points, objectFromRig);
    }

    private List<ScanPose> register(PointCloud points) {
        Survey survey = Survey.of(points);
        List<Scan> both = List.of(
                new Scan(known.points(), null, true, survey.spacing(), survey.noise()),
                new Scan(points, Vec3.ZERO, true, survey.spacing(), survey.noise()));
        return new ScanPlacer(workers)
                .place(both, ScanPlacer.chooseSettings(List.of(survey)), Progress.UNHEARD)
                .poses();
    }
}
