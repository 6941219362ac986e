package vantage.app.capture.account;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Decision;

/**
 * What a capture's scans do not tell about how they were taken.
 *
 * @param simulated whether a simulator made the scans, so that they measure no real object
 * @param place null unless the rig is one of those that the institution has on record
 * @param notes what people did along the way, and what was found amiss
 */
public record Circumstances(boolean simulated, @Nullable Place place, List<Decision> notes) {
    private static final String CALIBRATION = "A capture names the calibration in force";
    private static final Decision SIMULATED = new Decision(
            "A simulation is never passed off as a measurement",
            "Simulated scans",
            "A simulator made these scans from a computer model. They are no measurement of a real object.");

    /**
     * Where, when and by whom.
     *
     * @param rig its name
     * @param calibrations the one in force at the start, and any that were recorded before the end
     */
    public record Place(String rig, String operator, Instant start, Instant end, List<Calibration> calibrations) {
        private Stream<Decision> told() {
            return calibrations.isEmpty()
                    ? Stream.of(captured("No calibration of this rig was on record.", ""))
                    : calibrations.stream().map(this::told);
        }

        private Decision told(Calibration calibration) {
            Calibration.File file = calibration.file();
            String reason = "The rig " + (calibration.passed() ? "passed" : "failed") + " its calibration of "
                    + calibration.on() + "."
                    + (file == null ? "" : " The record of that has the SHA-256 " + file.sha256() + ".");
            return captured(reason, calibration.result()).by(calibration.by());
        }

        /** The rig's name and the result are in the staff's own words, which are not for publishing. */
        private Decision captured(String reason, String result) {
            return new Decision(CALIBRATION, "Captured on a rig", reason)
                    .confiding("The rig is " + rig + "." + (result.isEmpty() ? "" : " The result: " + result));
        }
    }

    public static Circumstances ofUnrecordedRig(boolean simulated) {
        return new Circumstances(simulated, null, List.of());
    }

    /** For the report and the paradata. */
    public List<Decision> told() {
        Stream<Decision> rig =
                simulated ? Stream.of(SIMULATED) : Stream.ofNullable(place).flatMap(Place::told);
        return Stream.concat(rig, notes.stream()).toList();
    }
}
