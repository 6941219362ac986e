package vantage.rules.technique.brief;

import java.math.BigDecimal;
import java.math.MathContext;
import vantage.rules.NotAbove;
import vantage.rules.Share;
import vantage.rules.delivery.Purpose;

/**
 * What is assumed where an inventory is silent.
 *
 * @param studyDetailMm the detail usual for research or conservation on an object of 100 mm
 * @param generalDetailMm the same for reassembly, and for no stated purpose
 * @param webDetailMm the same for the web
 * @param detailGrowth the power of size by which that detail grows: a statue is studied more closely than its size implies
 * @param flatThickness the thickness, as a share of its width, up to which any object is flat
 * @param flatKindThickness the same for a kind of object that is flat as a rule
 * @param flatWidth the width, as a share of its length, below which a thin object is a blade or a rod rather than a sheet
 * @param bulkyMm the size above which one person does not carry an object
 * @param bulkyKg the same by weight
 * @param fixedMm the size above which an object is taken to stay where it is
 * @param fixedKg the same by weight
 */
public record BriefPolicy(
        double studyDetailMm,
        double generalDetailMm,
        double webDetailMm,
        @Share double detailGrowth,
        @Share double flatThickness,
        @Share double flatKindThickness,
        @Share double flatWidth,
        @NotAbove("fixedMm") double bulkyMm,
        @NotAbove("fixedKg") double bulkyKg,
        double fixedMm,
        double fixedKg) {
    public static final BriefPolicy STANDARD = new BriefPolicy(0.3, 0.5, 0.8, 0.7, 0.07, 0.2, 0.1, 700, 20, 2000, 150);

    private static final double REFERENCE_MM = 100;
    private static final MathContext ONE_FIGURE = new MathContext(1);

    public Detail usualDetail(Purpose purpose, double sizeMm) {
        double atReference = switch (purpose) {
            case RESEARCH, CONSERVATION -> studyDetailMm;
            case REASSEMBLY, UNSTATED -> generalDetailMm;
            case WEB -> webDetailMm;
        };
        double mm = atReference * StrictMath.pow(sizeMm / REFERENCE_MM, detailGrowth);
        return new Detail(new BigDecimal(mm, ONE_FIGURE).doubleValue(), false);
    }

    public boolean flat(Subject subject) {
        return subject.flatKind()
                ? !subject.thickerThan(flatKindThickness)
                : subject.broaderThan(flatWidth) && !subject.thickerThan(flatThickness);
    }

    public boolean bulky(Subject subject) {
        return subject.sizeMm() > bulkyMm || subject.weightKg() > bulkyKg;
    }

    public boolean immense(Subject subject) {
        return subject.sizeMm() > fixedMm || subject.weightKg() > fixedKg;
    }
}
