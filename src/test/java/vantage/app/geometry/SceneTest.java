package vantage.app.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.register.Hints;
import vantage.engine.scan.Scan;
import vantage.engine.scene.Props;
import vantage.rules.Ruling;
import vantage.rules.scene.Intrusion;
import vantage.rules.scene.Part;
import vantage.rules.scene.SceneRules;

/** What is not the object goes, and a flat face of the object never does. */
class SceneTest {
    private static final int PIXELS = 200;
    private static final Pose ABOVE = Solid.view(20, 30);
    private static final Solid TABLE = (x, y, z) -> z + 50;
    private static final Solid DISC = Solid.disc(75, -60, -50);
    private static final Solid WALL = (x, y, z) -> x + 150;

    @Test
    void fault12TheDiscAndTheFixedWallBehindATurningPotAreNoPartOfIt() {
        Solid pot = Solid.pebble(3).and(Solid.disc(18, -50, -20));
        List<Pose> views = Solid.views(25, 0, 50, 100, 150);
        List<PointCloud> raw = views.stream()
                .map(view -> pot.and(DISC)
                        .and(WALL.moved(view.times(views.get(0).inverse())))
                        .scan(view, PIXELS))
                .toList();

        Trial trial = Trial.of(raw, views, Hints.NONE);

        trial.assertTally("RRRR");
        for (int scan = 0; scan < views.size(); scan++) {
            assertOnly(pot, trial.prepared().scans().get(scan).points(), raw.get(scan), views.get(scan), 0.97);
            assertThat(views.get(scan)
                            .rotate(trial.prepared().tableUp(scan).orElseThrow())
                            .z())
                    .isGreaterThan(0.9999);
        }
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "vase on a table",
                "vase on a disc on a table",
                "box on a table",
                "tile on a table",
                "bowl on a disc",
                "vase before a wall"
            })
    void sceneryGoesAndTheFootStays(String name) {
        Solid object = switch (name.substring(0, 3)) {
            case "box" -> Solid.box(new Vec3(0, 0, -25), 70, 50, 50);
            case "til" -> relief(Solid.box(new Vec3(0, 0, -45), 80, 80, 10), -40);
            case "bow" -> Solid.bowl(3, -10).moved(Pose.translation(new Vec3(0, 0, -3.5)));
            default -> Solid.VASE;
        };
        Solid scenery = name.endsWith("disc on a table")
                ? DISC.and((x, y, z) -> z + 60)
                : name.endsWith("table") ? TABLE : name.endsWith("disc") ? DISC : WALL;
        PointCloud raw = object.and(scenery).scan(ABOVE, PIXELS);

        assertOnly(object, ClearedScan.of(raw, 1).points(), raw, ABOVE, 0.99);
    }

    @Test
    void aTableIsFoundInAMergedCloudInAnyFrame() {
        Solid jar = Solid.ball(new Vec3(0, 0, -15), 36);
        Pose solidFromFile = Pose.translation(new Vec3(5e5, 4.5e6, 10))
                .times(Pose.rotation(new Vec3(1, 2, 3), 2))
                .inverse();
        PointCloud raw = PointCloud.joined(Solid.views(30, 0, 120, 240).stream()
                .map(view -> jar.and(TABLE)
                        .scan(view, 150)
                        .moved(solidFromFile.inverse().times(view)))
                .toList());

        assertOnly(jar, ClearedScan.of(raw, 1).points(), raw, solidFromFile, 0.99);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "tile",
                "relief that fills the view",
                "box with a knob",
                "plate",
                "upturned plate",
                "medal",
                "figure on its plinth",
                "wall with a corbel"
            })
    void aFlatFaceOfTheObjectStays(String name) {
        Solid plate = Solid.disc(40, -12, -9)
                .and((x, y, z) -> Math.max(
                        Solid.disc(70, -12, 0).distance(x, y, z),
                        -Solid.disc(37, -9, 5).and(ring(40, -20, -3)).distance(x, y, z)));
        Solid object = switch (name) {
            case "tile" -> relief(Solid.box(new Vec3(0, 0, -5), 130, 130, 10), 0);
            case "relief that fills the view" -> relief((x, y, z) -> z, 0);
            case "box with a knob" ->
                Solid.box(new Vec3(0, 0, -25), 110, 90, 60).and(Solid.ball(new Vec3(0, 0, 13), 10));
            case "plate" -> plate;
            case "upturned plate" -> plate.moved(Pose.rotation(Vec3.X, Math.PI));
            case "medal" -> Solid.disc(70, -6, 0).and(Solid.box(Vec3.ZERO, 50, 30, 6));
            case "figure on its plinth" -> Solid.VASE.and(Solid.box(new Vec3(0, 0, -60), 95, 95, 20));
            default -> ((Solid) (x, y, z) -> x).and(Solid.ball(new Vec3(12, 0, 0), 25));
        };
        List<Pose> views =
                name.startsWith("wall") ? Solid.views(5, 0, 35) : List.of(ABOVE, Solid.view(0, 50), Solid.view(0, 89));
        List<PointCloud> raw =
                views.stream().map(view -> object.scan(view, 170)).toList();

        assertThat(Trial.prepare(raw, 1).flats().stream().flatMap(List::stream)).allMatch(flat -> flat.removed() == 0);
    }

    @Test
    void aBystanderIsNotTakenForTheObjectAtTheEdgeOfATable() {
        Solid slab = Solid.box(new Vec3(-75, 0, -55), 200, 400, 10);
        PointCloud raw = Solid.box(Vec3.ZERO, 50, 50, 100)
                .and(slab)
                .and(Solid.ball(new Vec3(-120, 45, -40), 12))
                .scan(Solid.view(-20, 30), PIXELS);
        Predicate<Vec3> onObject = place -> place.z() > -20;
        assertThat(count(ClearedScan.of(raw, 1).points(), Solid.view(-20, 30), onObject))
                .isEqualTo(count(raw, Solid.view(-20, 30), onObject));
    }

    @Test
    void theFlatRimOfAVesselIsNoTurntableFromBehindInAnyFrame() {
        Solid vessel = Solid.bowl(2, 25)
                .and((x, y, z) -> Math.max(Solid.disc(75, 23, 25).distance(x, y, z), 37 - Solid.radius(x, y)));
        PointCloud raw = vessel.scan(Solid.view(0, 50), PIXELS);
        PointCloud scattered =
                raw.moved(Pose.translation(new Vec3(0, 0, -50)).times(Pose.rotation(Vec3.X, Math.PI / 2)));
        assertThat(ClearedScan.of(raw, 1).points().size()).isEqualTo(raw.size());
        assertThat(ClearedScan.of(scattered, 1).points().size()).isEqualTo(raw.size());
    }

    @Test
    void theGroundOfAMonumentStays() {
        PointCloud raw = Solid.VASE.and(TABLE).scan(ABOVE, PIXELS);
        assertThat(ClearedScan.of(raw, 100).points().size()).isEqualTo(raw.size());
    }

    @Test
    void aTileOnADiscCouldBeAMedalSoAPersonIsAsked() {
        PointCloud raw = DISC.and(Solid.box(new Vec3(0, 0, -46), 70, 70, 8)).scan(ABOVE, PIXELS);
        assertThat(ClearedScan.of(raw, 1).flats())
                .map(flat -> flat.ruling().value())
                .containsExactly(Part.UNSURE);
    }

    @Test
    void theBaseOfACandlestickDoesNotGoWithoutAPersonBeingAsked() {
        PointCloud candlestick =
                Solid.disc(45, -60, -56).and(Solid.disc(12, -56, 55)).scan(ABOVE, PIXELS);
        PointCloud vase = Solid.VASE.and(DISC).scan(ABOVE, PIXELS);

        assertThat(ClearedScan.of(candlestick, ClearedScan.UNITS_UNKNOWN).flats())
                .flatMap(ClearedScan.Judged::rulings)
                .map(Ruling::value)
                .containsExactly(Part.TURNTABLE, Part.UNSURE);
        assertThat(ClearedScan.of(vase, 1).flats())
                .flatMap(ClearedScan.Judged::rulings)
                .map(Ruling::value)
                .containsExactly(Part.TURNTABLE);
    }

    @Test
    void aStandGoesOnceTheObjectHasBeenTurnedOver() {
        Solid pebble = Solid.pebble(1);
        Pose over = Pose.rotation(Vec3.X, Math.PI);
        Solid stand = Solid.disc(9, -62, -30);
        List<Pose> ring = Solid.views(-20, 0, 90, 180, 270);
        List<Pose> turned =
                Solid.views(35, 45, 135, 225, 315).stream().map(over::times).toList();
        Trial trial = Trial.of(
                Stream.concat(pebble.and(stand).scans(ring).stream(), pebble.scans(turned).stream())
                        .toList(),
                Stream.concat(ring.stream(), turned.stream()).toList(),
                Hints.NONE);
        trial.assertTally("R{8}");
        var props = new Props(
                trial.placed(), trial.prepared().settings().matching().value().voxel(), Trial.WORKERS);

        assertThat(SceneRules.STANDARD.judge(new Intrusion(props.share())).value())
                .isEqualTo(Intrusion.Fate.REMOVED);
        PointCloud before =
                PointCloud.joined(trial.placed().stream().map(Scan::points).toList());
        PointCloud after =
                PointCloud.joined(props.removed().stream().map(Scan::points).toList());
        assertThat(count(after, trial.solidFromModel(), place -> pebble.distance(place) > 3))
                .isLessThan(count(before, trial.solidFromModel(), place -> pebble.distance(place) > 3) / 50);
        assertThat(count(after, trial.solidFromModel(), place -> pebble.distance(place) < 0.3))
                .isGreaterThan(
                        (int) (0.995 * count(before, trial.solidFromModel(), place -> pebble.distance(place) < 0.3)));
    }

    private static Solid ring(double inner, double bottom, double top) {
        return (x, y, z) -> Math.max(inner - Solid.radius(x, y), Math.max(bottom - z, z - top));
    }

    private static Solid relief(Solid ground, double level) {
        return ground.and((x, y, z) -> 0.8
                * Math.max(
                        Math.max(Solid.radius(x, y) - 38, level - 1 - z),
                        z
                                - level
                                + 0.3
                                - 5 * Math.exp(-(x * x + y * y) / 300)
                                - 3 * Math.exp(-((x - 15) * (x - 15) + (y + 18) * (y + 18)) / 60)));
    }

    /** Nothing but the object is left, and at least this share of what was scanned of it. */
    private static void assertOnly(Solid object, PointCloud left, PointCloud raw, Pose solidFromScan, double share) {
        Predicate<Vec3> isObject = place -> Math.abs(object.distance(place)) < 5 * Solid.NOISE;
        assertThat(count(left, solidFromScan, isObject.negate()))
                .as("points of scenery left")
                .isZero();
        assertThat(left.size()).isGreaterThan((int) (share * count(raw, solidFromScan, isObject)));
    }

    private static int count(PointCloud points, Pose solidFromScan, Predicate<Vec3> test) {
        return points.filter(point -> test.test(solidFromScan.apply(points.position(point))))
                .size();
    }
}
