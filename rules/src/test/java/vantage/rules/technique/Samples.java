package vantage.rules.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.brief.Form;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Subject;
import vantage.rules.technique.brief.Surface;
import vantage.rules.technique.equipment.Colour;
import vantage.rules.technique.equipment.Device;
import vantage.rules.technique.equipment.Grade;
import vantage.rules.technique.equipment.Handling;
import vantage.rules.technique.equipment.Metrology;
import vantage.rules.technique.equipment.Portability;
import vantage.rules.technique.equipment.Reach;
import vantage.rules.technique.equipment.SetUp;
import vantage.rules.technique.equipment.Skill;
import vantage.rules.technique.equipment.Technique;

/** An ordinary scanner and an ordinary pot, each changed only where a test says. */
final class Samples {
    private Samples() {}

    static final class DeviceDraft {
        String id = "scanner";
        Technique technique = Technique.STRUCTURED_LIGHT;
        Form form = Form.ROUND;
        double smallest = 50;
        double largest = 1200;
        double spacing = 0.1;
        double error = 0.1;
        double across;
        Grade glossy = Grade.BEST;
        Colour colour = Colour.BASIC;
        boolean laser;
        boolean targets;
        Handling handling = Handling.NONE;
        Portability portability = Portability.HANDHELD;
        Skill skill = Skill.TRAINED;
        Metrology metrology = Metrology.CALIBRATED;
    }

    static final class SubjectDraft {
        List<Double> sides = List.of(100.0, 80.0, 80.0);
        double kg;
        boolean flatKind;
        Set<Surface> mainly = Set.of(Surface.MATT);
        Set<Surface> also = Set.of();
        boolean seen;
        Purpose purpose = Purpose.UNSTATED;
        Double detail;
        Boolean colour;
        Boolean movable;
        Set<Restriction> restrictions = Set.of();
        boolean unread;
    }

    static Device device(Consumer<DeviceDraft> change) {
        var d = new DeviceDraft();
        change.accept(d);
        return new Device(
                d.id,
                d.id,
                d.technique,
                new Reach(d.form, d.smallest, d.largest, d.spacing, d.error, d.across),
                Map.of(Surface.MATT, Grade.BEST, Surface.GLOSSY, d.glossy),
                d.colour,
                d.laser,
                d.targets,
                d.handling,
                d.portability,
                d.skill,
                d.metrology);
    }

    static SetUp setUp(Consumer<DeviceDraft> change) {
        return SetUp.alone(device(change));
    }

    static Device camera(Consumer<DeviceDraft> change) {
        return device(d -> {
            d.id = "camera";
            d.technique = Technique.PHOTOGRAMMETRY;
            d.colour = Colour.PHOTOGRAPHIC;
            d.metrology = Metrology.SCALED;
            change.accept(d);
        });
    }

    static Device longRange() {
        return device(d -> {
            d.id = "far";
            d.technique = Technique.PHASE_SHIFT;
            d.spacing = 2;
            d.largest = 100_000;
        });
    }

    static Subject subject(Consumer<SubjectDraft> change) {
        var s = new SubjectDraft();
        change.accept(s);
        List<Surface> anywhere = new ArrayList<>(s.mainly);
        anywhere.addAll(s.also);
        return new Subject(
                s.sides,
                "",
                s.kg,
                1,
                s.flatKind,
                s.mainly,
                Set.copyOf(anywhere),
                s.seen,
                s.purpose,
                s.detail,
                s.colour,
                s.movable,
                s.restrictions,
                s.unread);
    }
}
