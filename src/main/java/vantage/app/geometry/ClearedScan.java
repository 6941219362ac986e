package vantage.app.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.scene.Backing;
import vantage.engine.scene.Scenery;
import vantage.rules.Ruling;
import vantage.rules.scene.Company;
import vantage.rules.scene.Flat;
import vantage.rules.scene.Part;
import vantage.rules.scene.Removal;
import vantage.rules.scene.SceneRules;

/**
 * A raw scan without its table, turntable and backdrop. Geometry finds the flat surfaces, and the rules say which go.
 *
 * @param flats each flat surface that went, or that the rules were unsure of
 */
public record ClearedScan(PointCloud points, List<Judged> flats) {
    /** Stands for the length of a unit when the scans' units are not known. */
    public static final double UNITS_UNKNOWN = 0;

    /**
     * One flat surface.
     *
     * @param doubt why it may have been wrong to remove it
     * @param normal towards the object, in the scan's frame
     * @param removed how many points went with it
     */
    public record Judged(Ruling<Part> ruling, Optional<Ruling<Part>> doubt, Vec3 normal, int removed) {
        public List<Ruling<Part>> rulings() {
            return Stream.concat(Stream.of(ruling), doubt.stream()).toList();
        }
    }

    /** Clears a scan on its own evidence. A depth frame should be given in its camera's frame. */
    public static ClearedScan of(PointCloud raw, double millimetresPerUnit) {
        return of(raw, millimetresPerUnit, Company.ALONE);
    }

    /** The same, where other scans of the object have already shown what it stood on. */
    public static ClearedScan of(PointCloud raw, double millimetresPerUnit, Company company) {
        return of(raw, 0, millimetresPerUnit, company);
    }

    /** The same for points that may lie as far as {@code roughness} off a flat surface, however small their usual noise. */
    public static ClearedScan of(PointCloud raw, double roughness, double millimetresPerUnit, Company company) {
        Function<Backing, Ruling<Part>> judge =
                backing -> SceneRules.STANDARD.identify(flat(backing, millimetresPerUnit), company);
        Scenery.Cleared cleared = Scenery.remove(
                raw, roughness, backing -> judge.apply(backing).value().isScenery());
        List<Judged> flats = new ArrayList<>();
        boolean onTurntable = false;
        for (Scenery.Finding finding : cleared.findings()) {
            Ruling<Part> ruling = judge.apply(finding.backing());
            if (finding.removed() > 0 || ruling.value() == Part.UNSURE) {
                Optional<Ruling<Part>> doubt = ruling.value().holdsTheObject()
                        ? SceneRules.STANDARD.doubt(
                                new Removal(flat(finding.backing(), millimetresPerUnit), onTurntable))
                        : Optional.empty();
                flats.add(new Judged(ruling, doubt, finding.normal(), finding.removed()));
                onTurntable |= ruling.value() == Part.TURNTABLE;
            }
        }
        return new ClearedScan(cleared.points(), List.copyOf(flats));
    }

    /** What the flat surfaces of some scans say of the others. */
    public static Company companyOf(List<List<Judged>> scans) {
        ToDoubleFunction<Predicate<Part>> share = test -> (double) scans.stream()
                        .filter(flats -> flats.stream()
                                .anyMatch(flat -> test.test(flat.ruling().value())))
                        .count()
                / scans.size();
        return new Company(
                share.applyAsDouble(Part.TABLE::equals),
                share.applyAsDouble(Part.TURNTABLE::equals),
                share.applyAsDouble(Part::isScenery));
    }

    private static Flat flat(Backing backing, double millimetresPerUnit) {
        Backing.Thing thing = backing.thing();
        Backing.View view = backing.view();
        return new Flat(
                backing.width() * millimetresPerUnit,
                backing.spread(),
                backing.roundness(),
                backing.body(),
                backing.clutter(),
                new Flat.Thing(thing.rise(), thing.gap(), thing.overhang(), thing.skirt(), thing.share()),
                view == null ? Flat.Seen.UNKNOWN : new Flat.Seen(true, view.cut(), view.tilt()));
    }
}
