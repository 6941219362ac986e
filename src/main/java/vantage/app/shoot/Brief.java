package vantage.app.shoot;

import java.util.Objects;
import vantage.app.BadInputException;
import vantage.app.inventory.Dimensions;
import vantage.app.inventory.Item;
import vantage.rules.HousePolicy;
import vantage.rules.camera.Assignment;
import vantage.rules.camera.Way;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.TechniquePolicy;

/**
 * What is known of an object and a camera. A number that is not known is 0.
 *
 * @param sizeMm the largest dimension
 * @param detailMm the finest detail that must show
 * @param focalMm as on film of 36 by 24 mm
 */
public record Brief(Way way, double sizeMm, double detailMm, double megapixels, double focalMm) {
    private static final double USUAL_MEGAPIXELS = 24;
    private static final double USUAL_FOCAL_MM = 50;
    private static final double LONG_OVER_SHORT = 1.5;

    public Brief {
        check(sizeMm, 1e-4, 1e6, "The size must be between 0.0001 mm and 1 km.");
        check(detailMm, 1e-4, 1e6, "The finest detail must be between 0.0001 mm and 1 km.");
        check(megapixels, 0.01, 500, "The camera must have between 0.01 and 500 megapixels.");
        check(focalMm, 8, 1200, "The focal length must be between 8 and 1,200 mm, as on a full-frame camera.");
    }

    /** Reads a length with its unit, or the largest of several; 0 if it is blank. */
    public static double lengthMm(String typed, String what) {
        Double mm =
                typed.isBlank() ? Double.valueOf(0) : Dimensions.statedIn(typed).largestMm();
        if (mm == null) {
            throw new BadInputException(what + " \"" + typed + "\" is not a length. Give its unit too, as in 12 cm.");
        }
        return mm;
    }

    /** With its gaps filled from the inventory. */
    Brief or(Item item) {
        double size = Objects.requireNonNullElse(item.dimensions().largestMm(), 0.0);
        double detail = Objects.requireNonNullElse(item.wishes().finestDetailMm(), 0.0);
        return new Brief(way, sizeMm > 0 ? sizeMm : size, detailMm > 0 ? detailMm : detail, megapixels, focalMm);
    }

    /** Its gaps are filled with a usual camera, and the detail that is usual for the size and the purpose. */
    public Assignment assignment(Purpose purpose, boolean mayTurnOver, boolean mayMove) {
        double detail = detailMm > 0 || sizeMm == 0
                ? detailMm
                : HousePolicy.over(TechniquePolicy.STANDARD)
                        .assumptions()
                        .usualDetail(purpose, sizeMm)
                        .mm();
        int pixels =
                (int) Math.round(Math.sqrt(1e6 * (megapixels > 0 ? megapixels : USUAL_MEGAPIXELS) / LONG_OVER_SHORT));
        return new Assignment(
                way, sizeMm, detail, pixels, focalMm > 0 ? focalMm : USUAL_FOCAL_MM, mayTurnOver, mayMove);
    }

    private static void check(double value, double least, double most, String demand) {
        if (value != 0 && !(value >= least && value <= most)) {
            throw new BadInputException(demand);
        }
    }
}
