package vantage.app.capture.account;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Decision;

/**
 * What a capture's scans do not tell about how they were taken.
 *
 * @param rig its name; null if it is not one of the institution's recorded rigs
 * @param simulated whether a simulator made the scans, so that they measure no real object
 * @param calibrations the one in force at the start, and any that were recorded before the end
 * @param interventions what people did or changed along the way
 */
public record Circumstances(
        @Nullable String rig, boolean simulated, List<Calibration> calibrations, List<Decision> interventions) {
    private static final String CALIBRATION = "A capture names the calibration in force";

    public static Circumstances ofUnrecordedRig(boolean simulated) {
        return new Circumstances(null, simulated, List.of(), List.of());
    }

    /** For the report and the paradata. */
    public List<Decision> told() {
        List<Decision> told = new ArrayList<>();
        if (simulated) {
            told.add(new Decision(
                    "A simulation is never passed off as a measurement",
                    "Simulated scans",
                    "A simulator made these scans from a computer model. They are no measurement of a real object."));
        } else if (rig != null && calibrations.isEmpty()) {
            told.add(new Decision(CALIBRATION, "Captured on " + rig, "No calibration of this rig was on record."));
        }
        calibrations.forEach(calibration ->
                told.add(new Decision(CALIBRATION, "Captured on " + Objects.requireNonNull(rig), words(calibration))));
        told.addAll(interventions);
        return told;
    }

    private static String words(Calibration calibration) {
        Calibration.File file = calibration.file();
        return "It was calibrated by " + calibration.by() + " on " + calibration.on() + ", and "
                + (calibration.passed() ? "passed" : "failed")
                + (calibration.result().isEmpty() ? "" : " (" + calibration.result() + ")") + "."
                + (file == null ? "" : " The record " + file.name() + " has the SHA-256 " + file.sha256() + ".");
    }
}
