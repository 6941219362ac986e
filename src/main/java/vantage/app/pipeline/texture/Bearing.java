package vantage.app.pipeline.texture;

import java.util.Optional;
import java.util.stream.IntStream;
import vantage.app.geometry.Stances;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.merge.RegisterAndMerge.Merged;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Stance;
import vantage.ontology.account.Surface;
import vantage.rules.scene.SceneRules;
import vantage.rules.surface.Coverage;
import vantage.rules.surface.Extent;
import vantage.rules.surface.SurfaceRules;
import vantage.sensor.read.ScanFile;

/** How the master stands, and what is known of how much of it was seen. */
record Bearing(Pose uprightFromModel, Extent extent, double filledShare, Surface.Filling filling) {
    private static final Pose Y_UP_FROM_Z_UP = new Pose(Vec3.X, Vec3.Z, Vec3.Y.times(-1), Vec3.ZERO);

    static Bearing of(Merged merged) {
        return new Bearing(merged.uprightFromModel(), merged.extent(), merged.filledShare(), Surface.Filling.SMOOTH);
    }

    static Bearing of(ScanFile finished, Bench bench) {
        Mesh mesh = finished.mesh();
        return new Bearing(
                standUp(finished, bench), extentOf(mesh), mesh.filledArea() / mesh.area(), Surface.Filling.UNKNOWN);
    }

    /** A closed surface faces every way alike, so its triangles' areas cancel. */
    private static Extent extentOf(Mesh mesh) {
        Vec3 net = IntStream.range(0, mesh.triangleCount())
                .mapToObj(mesh::areaVector)
                .reduce(Vec3.ZERO, Vec3::plus);
        return SurfaceRules.STANDARD
                .chooseExtent(new Coverage(1, net.length() / mesh.area()))
                .value();
    }

    /**
     * A glTF stands on y, as that format lays down. Where its shape does not tell, any other stands on z if its main axis
     * lies that way.
     */
    private static Pose standUp(ScanFile model, Bench bench) {
        if (model.format().matches("glTF|GLB")) {
            return Pose.IDENTITY;
        }
        Optional<Pose> asPhotographed = SolveCameras.uprightFromModel(bench);
        if (asPhotographed.isPresent()) {
            return asPhotographed.get();
        }
        Mesh light = bench.shelf().mesh(SimplifySurface.SIMPLIFIED);
        boolean alongZ =
                SceneRules.STANDARD.policy().isAlongAnAxis(Stance.of(light).up().z());
        var ruled = Stances.of(light, alongZ ? Y_UP_FROM_Z_UP : Pose.IDENTITY);
        bench.notebook().decided(ruled.decision());
        return ruled.uprightFromModel();
    }
}
