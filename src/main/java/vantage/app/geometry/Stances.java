package vantage.app.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.predict.Strewing;
import vantage.engine.register.Upright;
import vantage.engine.scan.Scan;
import vantage.engine.scene.Foot;
import vantage.engine.scene.Hollow;
import vantage.rules.Ruling;
import vantage.rules.scene.Posture;
import vantage.rules.scene.SceneRules;

/** Stands a model upright, by its own shape where that tells, and otherwise by how it was scanned. */
public final class Stances {
    private static final int SAMPLES = 20_000;
    private static final double CELLS_ACROSS = 100;

    private Stances() {}

    /**
     * For a mesh that came with no scans. It must have some area, and may be wound either way.
     *
     * @param framedFromModel how it stands if its shape does not tell
     */
    public static Stance of(Mesh mesh, Pose framedFromModel) {
        Bounds bounds = mesh.vertices().bounds();
        Mesh centred = mesh.withVertices(
                mesh.vertices().moved(Pose.translation(bounds.centre().times(-1))));
        return of(
                Strewing.over(centred, bounds.diagonal() / CELLS_ACROSS).moved(Pose.translation(bounds.centre())),
                framedFromModel);
    }

    /** The same for at least one point, with outward normals. */
    static Stance of(PointCloud surface, Pose framedFromModel) {
        return of(surface, List.of(), false, framedFromModel);
    }

    /**
     * For the model of some scans, of which at least one was placed.
     *
     * @param placed those that were, in the model's frame
     * @param tables for each scan, which way was up from its table, in its own frame, if it showed one
     */
    public static Stance of(Layout layout, List<Scan> placed, List<Optional<Vec3>> tables) {
        List<Vec3> ups = new ArrayList<>();
        for (int scan = 0; scan < tables.size(); scan++) {
            Pose modelFromScan = layout.poses().get(scan).modelFromScan();
            if (modelFromScan != null) {
                tables.get(scan).map(modelFromScan::rotate).ifPresent(ups::add);
            }
        }
        PointCloud surface = PointCloud.joined(placed.stream()
                .map(scan -> scan.points().sample(SAMPLES / placed.size()))
                .toList());
        return of(
                surface,
                ups,
                placed.stream().anyMatch(scan -> scan.eye() != null),
                Upright.uprightFromModel(placed, layout.modelFromScan()));
    }

    private static Stance of(PointCloud surface, List<Vec3> tables, boolean sensor, Pose framedFromModel) {
        Hollow hollow = Hollow.of(surface);
        List<Foot> feet = Stream.of(Vec3.Y, Vec3.Z, Vec3.Y.times(-1), Vec3.Z.times(-1))
                .map(up -> Foot.under(surface, up))
                .sorted(Comparator.comparingDouble(foot -> -foot.share()))
                .toList();
        Bounds bounds = surface.bounds();
        Ruling<Posture.Up> ruling = SceneRules.STANDARD.chooseUp(new Posture(
                new Posture.Vessel(
                        hollow.turned(),
                        hollow.mouth().depth(),
                        hollow.base().depth(),
                        hollow.mouth().lining(),
                        hollow.base().lining(),
                        Foot.under(surface, hollow.up()).share()),
                !tables.isEmpty(),
                sensor,
                Math.min(Math.abs(bounds.centre().x()), Math.abs(bounds.centre().y())) / bounds.diagonal(),
                new Posture.Foot(
                        feet.get(0).share(), feet.get(1).share(), feet.get(0).tallness())));
        Vec3 up = switch (ruling.value()) {
            case MOUTH -> hollow.up();
            case TABLE -> commonest(tables);
            case SURVEY -> Vec3.Z;
            case FOOT -> feet.get(0).up();
            case FRAME -> framedFromModel.rowY();
        };
        return new Stance(Upright.standing(up, framedFromModel.rowZ()), Decisions.of(ruling));
    }

    /** Of equals the first, since an object is usually scanned the right way up before it is turned over. */
    private static Vec3 commonest(List<Vec3> ups) {
        return Collections.max(
                ups,
                Comparator.comparingLong(up -> ups.stream()
                        .filter(other -> SceneRules.STANDARD.policy().isSameTable(other.dot(up)))
                        .count()));
    }
}
