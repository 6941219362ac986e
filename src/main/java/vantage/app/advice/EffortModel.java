package vantage.app.advice;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import vantage.app.catalogue.Equipment;
import vantage.app.catalogue.Institution;
import vantage.app.catalogue.Rates;
import vantage.app.catalogue.Workload;
import vantage.rules.HousePolicy;
import vantage.rules.technique.Effort;
import vantage.rules.technique.Estimator;
import vantage.rules.technique.PlanningPolicy;
import vantage.rules.technique.brief.Access;
import vantage.rules.technique.brief.Brief;
import vantage.rules.technique.brief.Form;
import vantage.rules.technique.equipment.Device;
import vantage.rules.technique.equipment.Handling;
import vantage.rules.technique.equipment.Portability;
import vantage.rules.technique.equipment.Reach;
import vantage.rules.technique.equipment.SetUp;

/**
 * Scales the catalogue's times for a small, easy object by an object's surface, finish and number of parts. What
 * differs between institutions is in the {@link PlanningPolicy}, and a {@link Calibration} corrects the whole.
 */
final class EffortModel implements Estimator {
    /** A side that was not measured, as a share of the one before it. */
    private static final double UNKNOWN_SIDE = 0.7;
    /** A rounded object's surface, as a share of its box's. */
    private static final double BOX_SHARE = 0.7;

    /** A camera steps back until a feature has this many points across it, but by no more than the next factor. */
    private static final double POINTS_PER_FEATURE = 3;

    private static final double MOST_STEP_BACK = 20;

    /** Work at the computer grows more slowly than capture, since much of it is done once. */
    private static final double PROCESSING_GROWTH = 0.75;

    private static final PlanningPolicy POLICY = HousePolicy.over(PlanningPolicy.STANDARD);

    private final Map<String, Equipment> equipment;
    private final Rates rates;
    private final Calibration calibration;

    EffortModel(Institution institution, Calibration calibration) {
        this.equipment = institution.owned().stream().collect(Collectors.toMap(Equipment::id, each -> each));
        this.rates = institution.rates();
        this.calibration = calibration;
    }

    @Override
    public Effort estimate(Brief brief, SetUp setUp) {
        double area = squareMetres(brief);
        Device last = setUp.devices().get(setUp.devices().size() - 1);
        Work lead = work(brief, setUp.lead(), area).times(difficulty(brief, setUp));
        Work each = switch (setUp.pairing()) {
            case NONE -> lead;
            case PREDICTION -> lead.times(POLICY.work().prediction());
            case PHOTOGRAPHS ->
                lead.plus(work(brief, last, area).times(POLICY.work().photographs()));
            case CLOSE_UPS -> lead.plus(work(brief, last, POLICY.work().closeUps() * area));
        };
        int parts = brief.subject().parts();
        Work all = each.times(parts);
        double deviceRate = 0;
        for (Device device : setUp.devices()) {
            deviceRate += equipmentOf(device).costPerHour();
        }
        return new Effort(
                parts * handlingHours(brief, setUp),
                all.capture(),
                all.processing(),
                all.unattended(),
                all.computing(),
                rates.forWorkNeeding(setUp.skill()),
                deviceRate,
                Math.round(all.bytes()),
                calibration.factorFor(setUp.technique()));
    }

    private static double squareMetres(Brief brief) {
        List<Double> sides = brief.subject().sidesMm();
        double length = sides.get(0) / 1000;
        double width = sides.size() > 1 ? sides.get(1) / 1000 : UNKNOWN_SIDE * length;
        double depth = sides.size() > 2 ? sides.get(2) / 1000 : UNKNOWN_SIDE * width;
        if (brief.form() == Form.FLAT) {
            return (brief.turnable() ? 2 : 1) * length * width;
        }
        return BOX_SHARE * 2 * (length * width + width * depth + depth * length);
    }

    private Work work(Brief brief, Device device, double area) {
        Workload small = equipmentOf(device).workload();
        Reach reach = device.reach();
        double wanted = brief.detail().mm() / POINTS_PER_FEATURE / reach.spacingMm();
        double stepBack = reach.stepsBack() ? Math.max(1, Math.min(wanted, MOST_STEP_BACK)) : 1;
        double hours = small.captureHours() + area * small.hoursPerSquareMetre() / stepBack;
        double growth = hours / small.captureHours();
        double attended = small.automatic() ? POLICY.work().attended() * hours : hours;
        return new Work(
                attended,
                hours - attended,
                small.processingHours() * StrictMath.pow(growth, PROCESSING_GROWTH),
                small.computingHours() * growth,
                small.diskBytes() * growth);
    }

    private static double difficulty(Brief brief, SetUp setUp) {
        return switch (setUp.on(brief.subject().mainly())) {
            case BEST, GOOD -> 1;
            case FAIR -> POLICY.work().fairTimes();
            case POOR, UNUSABLE -> POLICY.work().poorTimes();
        };
    }

    private static double handlingHours(Brief brief, SetUp setUp) {
        PlanningPolicy.Handling handling = POLICY.handling();
        double metres = brief.sizeMm() / 1000;
        boolean lifted = setUp.handling() != Handling.NONE && brief.access() != Access.CARRIED;
        // A device that takes nothing smaller than a metre works from the ground or the air.
        boolean closeRange = setUp.closestReach().smallestMm() < 1000;
        return handling.hours()
                + handling.hoursPerMetre() * metres
                + (lifted ? handling.liftingHours() : 0)
                + (setUp.portability() == Portability.GANTRY ? handling.gantryHours() : 0)
                + (closeRange
                        ? handling.scaffoldHoursPerMetre() * Math.max(0, metres - handling.armsReachMetres())
                        : 0);
    }

    private Equipment equipmentOf(Device device) {
        return Objects.requireNonNull(equipment.get(device.id()));
    }

    /** In hours, but for the bytes. */
    private record Work(double capture, double unattended, double processing, double computing, double bytes) {
        Work times(double factor) {
            return new Work(
                    factor * capture, factor * unattended, factor * processing, factor * computing, factor * bytes);
        }

        Work plus(Work other) {
            return new Work(
                    capture + other.capture,
                    unattended + other.unattended,
                    processing + other.processing,
                    computing + other.computing,
                    bytes + other.bytes);
        }
    }
}
