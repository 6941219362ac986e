package vantage.rules.technique;

/**
 * What one object takes with one set-up. The components are the catalogue's figures, before calibration; the methods
 * that return ranges are what a plan should use.
 *
 * @param unattendedHours of capture that runs by itself
 * @param computingHours of processing that runs by itself
 * @param labourRate the cost of a person's hour
 * @param deviceRate the cost of an hour of the set-up's devices
 * @param calibration hours really worked for each hour that the catalogue's figures give
 */
public record Effort(
        double handlingHours,
        double captureHours,
        double processingHours,
        double unattendedHours,
        double computingHours,
        double labourRate,
        double deviceRate,
        long diskBytes,
        Range calibration) {

    /** What logged labour is compared with: it must not depend on an earlier calibration. */
    public double uncalibratedLabourHours() {
        return handlingHours + captureHours + processingHours;
    }

    /** Hours of fetching, mounting and returning the object, or of setting up beside it. */
    public Range handling() {
        return calibration.times(handlingHours);
    }

    /** Hours of a person at the device. */
    public Range capture() {
        return calibration.times(captureHours);
    }

    /** Hours of a person at the computer. */
    public Range processing() {
        return calibration.times(processingHours);
    }

    /** Hours of handling, capture and processing together. */
    public Range labour() {
        return calibration.times(uncalibratedLabourHours());
    }

    /** Hours for which each device of the set-up is taken: handling and capture, attended or not. */
    public Range occupancy() {
        return calibration.times(handlingHours + captureHours + unattendedHours);
    }

    /** Of labour and devices, in the institution's currency. */
    public Range cost() {
        return labour().times(labourRate).plus(occupancy().times(deviceRate));
    }
}
