package vantage.app.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.register.Hints;
import vantage.engine.scan.Scan;
import vantage.engine.surface.Closure;
import vantage.engine.surface.Enclosure;
import vantage.engine.surface.Fusion;
import vantage.engine.surface.FusionSettings;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.rules.surface.Coverage;
import vantage.rules.surface.Extent;
import vantage.rules.surface.SurfaceRules;

/** Faults of alignment and surface that users of other tools report, each on a small input of its kind. */
class FieldFaultsTest {
    private static final Pose OVER = Pose.rotation(Vec3.X, Math.PI);

    @Test
    void fault8APairThatBarelyOverlapsGivesTheSameRightPoseInTwentyRuns() {
        Trial trial = Trial.of(Solid.pebble(1), Solid.views(0, 0, 88));
        trial.assertTally("RR");
        assertThat(Objects.requireNonNull(trial.layout().poses().get(1).fit()).overlap())
                .isLessThan(0.35);
        for (int run = 1; run < 20; run++) {
            try (var workers = new Workers(1 + run % 4)) {
                assertThat(new ScanPlacer(workers)
                                .place(
                                        trial.prepared().scans(),
                                        trial.prepared().settings(),
                                        Progress.UNHEARD))
                        .isEqualTo(trial.layout());
            }
        }
    }

    @Test
    void fault9TheTwoSidesOfASherdAreJoinedByTheirEdge() {
        Trial trial = Trial.of(sherd(0.5), sherdViews());
        trial.assertTally("R{8}");
        assertThat(trial.error(7)).isLessThan(0.3);
    }

    @Test
    void anEdgeThatWasCutSmoothDoesNotSayHowThickTheSherdIs() {
        Solid slab = (x, y, z) -> Math.max(
                        outline(x, y, 0, 0),
                        Math.abs(z - Math.sin(x / 9 + x * y / 250) * Math.sin(y / 7 + x * x / 400 + 1) * Math.signum(z))
                                - 4)
                * 0.7;
        assertThat(Trial.of(slab, sherdViews()).tally()).doesNotContain("W");
    }

    @Test
    void fault10ABowlKeepsBothFacesOfItsTwoMillimetreWallAndItsMouth() {
        Solid bowl = Solid.bowl(2, 5);
        List<Pose> views = Stream.of(Solid.views(55, 0, 120, 240), Solid.views(-30, 0, 90, 180, 270))
                .flatMap(List::stream)
                .toList();
        List<Scan> cleaned = Trial.prepare(bowl.scans(views), 1).scans();
        List<Scan> placed = IntStream.range(0, views.size())
                .mapToObj(k -> cleaned.get(k).moved(views.get(k)))
                .toList();

        Mesh mesh = Fusion.fuse(placed, new FusionSettings(3, Closure.SOLID), Trial.WORKERS, Progress.UNHEARD)
                .mesh();

        PointCloud vertices = mesh.vertices();
        for (int side : new int[] {-1, 1}) {
            PointCloud face = vertices.filter(at ->
                    vertices.position(at).z() < -5 && side * vertices.normal(at).dot(vertices.position(at)) > 0);
            assertThat(face.size()).isGreaterThan(vertices.size() / 4);
            assertThat(Quantiles.median(face.size(), at -> face.position(at).length()))
                    .isCloseTo(45 + side, within(0.1));
        }
        assertThat(vertices.filter(at -> vertices.position(at).length() < 41).size())
                .as("vertices across the mouth")
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0})
    void fault11ACylinderWithReversedOrZeroNormalsFacesOutward(int lowerHalf) {
        var points = new OrientedPoints();
        for (int k = 0; k < 120 * 60; k++) {
            Vec3 out = Solid.turn(3 * (k % 120)).apply(Vec3.X);
            double height = Math.floorDiv(k, 120) - 29.5;
            points.add(
                    out.times(20).plus(Vec3.Z.times(height)), out.times(height < 0 || lowerHalf == 0 ? lowerHalf : 1));
        }

        PointCloud cleaned =
                Trial.prepare(List.of(points.cloud()), 1).scans().get(0).points();

        assertThat(cleaned.filter(at -> cleaned.normal(at).dot(cleaned.position(at)) > 19)
                        .size())
                .isEqualTo(120 * 60);
    }

    @Test
    void fault13AOneSidedScanOfABowlInventsNoSurface() {
        Trial trial = Trial.of(Solid.bowl(2, 5), Solid.views(-30, 0));
        List<Scan> placed = trial.placed();
        assertThat(SurfaceRules.STANDARD
                        .chooseExtent(new Coverage(1, Enclosure.of(placed).imbalance()))
                        .value())
                .isEqualTo(Extent.PARTIAL);

        PointCloud vertices = Fusion.fuse(
                        placed, FusionSettings.suitedTo(placed, Closure.PARTIAL), Trial.WORKERS, Progress.UNHEARD)
                .mesh()
                .vertices();

        PointCloud points = placed.get(0).points().about(vertices.origin());
        var tree = new KdTree(points);
        var near = new Neighbours(1);
        assertThat(vertices.size()).isGreaterThan(points.size() / 2);
        assertThat(IntStream.range(0, vertices.size())).allSatisfy(at -> {
            tree.nearest(vertices.x(at), vertices.y(at), vertices.z(at), near);
            assertThat(Math.sqrt(near.distanceSquared(0))).isLessThan(3 * Solid.SPACING);
        });
    }

    @ParameterizedTest(name = "{1} about x, {0}")
    @CsvSource({"hollow, 0", "hollow, -90", "hollow, 90", "shell, 0", "shell, -90", "shell, 90", "shell, 180"})
    void fault16AVaseStandsUprightWhetherItCameZUpYUpOrInverted(String kind, double degrees) {
        Solid hollow = (x, y, z) ->
                Math.max(Solid.VASE.distance(x, y, z), -Solid.disc(16, -45, 60).distance(x, y, z));
        Pose fileFromVase = Pose.rotation(Vec3.X, Math.toRadians(degrees));
        PointCloud whole = PointCloud.joined(
                Stream.concat(Solid.views(-25, 0, 120, 240).stream(), Solid.views(45, 60, 180, 300).stream())
                        .map(view -> hollow.scan(view, 130).moved(view))
                        .toList());
        var surface = new OrientedPoints();
        IntStream.range(0, whole.size())
                .mapToObj(whole::position)
                .filter(place -> kind.equals("hollow") || (place.z() < 49 && Solid.VASE.distance(place) > -1))
                .forEach(place -> surface.add(place, hollow.normal(place)));

        Stance stance = Stances.of(surface.cloud().moved(fileFromVase), Pose.IDENTITY);

        assertThat(stance.uprightFromModel().times(fileFromVase).rotate(Vec3.Z).y())
                .isGreaterThan(Math.cos(Math.toRadians(1)));
    }

    @ParameterizedTest
    @CsvSource({"true, mouth", "false, sensors"})
    void fault16ABowlScannedUpsideDownIsTurnedButADomeIsNot(boolean insideSeen, String reason) {
        List<Pose> views = Stream.concat(
                        Solid.views(30, 0, 120, 240).stream(),
                        Solid.views(-50, 0, 120, 240).stream().limit(insideSeen ? 3 : 0))
                .toList();
        List<Scan> cleaned =
                Trial.prepare(Solid.bowl(3, 15).moved(OVER).scans(views), 1).scans();
        var layout = new Layout(views.stream()
                .map(view -> new ScanPose(view, false, null, new Decision("Given", "Placed", "As it was made.")))
                .toList());

        Stance stance =
                Stances.of(layout, layout.inModelFrame(cleaned), Collections.nCopies(views.size(), Optional.empty()));

        assertThat(stance.decision().outcome() + stance.decision().reason()).contains(reason);
        assertThat(stance.uprightFromModel().rotate(Vec3.Z).y()).isCloseTo(insideSeen ? -1 : 1, within(0.01));
    }

    @Test
    void aScanOfAnotherObjectIsNoticed() {
        List<Pose> views = Solid.views(20, 0, 70, 140, 210, 280, 30);
        List<PointCloud> raw = new ArrayList<>(Solid.pebble(1).scans(views.subList(0, 5)));
        raw.add(Solid.pebble(2).scan(views.get(5), 130));
        Trial trial = Trial.of(raw, views, Hints.NONE);
        trial.assertTally("RRRRR\\.");
        assertThat(trial.reasons().get(5)).contains("another object");
    }

    /** Seven millimetres thick, curved, with different marks on each face and a broken edge. */
    private static Solid sherd(double roughness) {
        return (x, y, z) -> {
            double out = Solid.radius(Solid.radius(x, y), z + 140) - 145;
            double marks = 0.5
                    * (out > 0
                            ? Math.sin(x / 5 + x * y / 250) * Math.sin(y / 7 + x * x / 400 + 1)
                            : Math.sin(x / 8 + y * y / 300) * Math.sin(y / 4));
            return 0.6 * Math.max(outline(x, y, z, roughness), Math.abs(out) - 3.5 - marks);
        };
    }

    private static double outline(double x, double y, double z, double roughness) {
        double angle = Math.atan2(y, x);
        double broken = Math.sin(x / 2.1 + z / 1.7) * Math.sin(y / 2.9 - z / 2.3);
        return Solid.radius(x, y) - 42 - 6 * Math.sin(2 * angle) - 4 * Math.sin(3 * angle + 1) - roughness * broken;
    }

    private static List<Pose> sherdViews() {
        return Stream.concat(
                        Solid.views(45, 0, 90, 180, 270).stream(),
                        Solid.views(45, 20, 110, 200, 290).stream().map(OVER::times))
                .toList();
    }
}
