package vantage.rules.camera;

/**
 * What is to be photographed, and with what.
 *
 * @param sizeMm the largest dimension; 0 if it is not known
 * @param detailMm the finest detail that must show; 0 if it is not known
 * @param pixels along the shorter side of a picture
 * @param focalMm as on film of 36 by 24 mm
 */
public record Assignment(
        Way way, double sizeMm, double detailMm, int pixels, double focalMm, boolean mayTurnOver, boolean mayMove) {
    private static final double FILM_MM = 24;

    public boolean movesCamera() {
        return way.movesCamera();
    }

    /** From how far the shorter side of a picture covers this length. */
    public double distanceMm(double fieldMm) {
        return fieldMm * focalMm / FILM_MM;
    }

    /** How many pixels lie across the finest detail when the object's size spans a picture; endless if unknown. */
    public double pixelsPerDetail() {
        return sizeMm > 0 && detailMm > 0 ? pixels * detailMm / sizeMm : Double.POSITIVE_INFINITY;
    }
}
