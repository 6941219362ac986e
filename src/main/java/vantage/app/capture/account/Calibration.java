package vantage.app.capture.account;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The record of one calibration of a rig.
 *
 * @param by who calibrated it
 * @param result in their words, such as a residual error; may be empty
 * @param file what the calibration program wrote, if that was kept
 */
public record Calibration(
        String id,
        String by,
        LocalDate on,
        boolean passed,
        String result,
        @Nullable File file) {
    /** A file in the store. */
    public record File(String name, String sha256) {}
}
