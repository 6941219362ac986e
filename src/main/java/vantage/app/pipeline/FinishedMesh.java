package vantage.app.pipeline;

import static vantage.app.pipeline.Notebook.count;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import vantage.app.BadInputException;
import vantage.app.delivery.PoseList;
import vantage.app.geometry.Resized;
import vantage.app.geometry.Stances;
import vantage.app.intake.Branch;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Stance;
import vantage.engine.simplify.Seams;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile.Role;
import vantage.rules.surface.Coverage;
import vantage.rules.surface.Extent;
import vantage.rules.surface.SurfaceRules;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.ScanFile;

/** What takes the place of cleaning and merging for a mesh that other software made: it is the master as it stands. */
final class FinishedMesh {
    private static final Decision TAKEN = new Decision(
            "A finished mesh is taken as it is",
            "Made in other software",
            "The mesh was handed over finished, so it was neither cleaned nor merged. Vantage saw no scans of it,"
                    + " and cannot say which parts were measured and which were filled in.");

    private static final Pose Y_UP_FROM_Z_UP = new Pose(Vec3.X, Vec3.Z, Vec3.Y.times(-1), Vec3.ZERO);
    private static final double COS_15_DEGREES = 0.966;

    private FinishedMesh() {}

    /** Stores the original, and the same surface as the master, with its texture as the colours of the vertices. */
    static void acquire(Solution cameras, Bench bench) {
        Shelf shelf = bench.shelf();
        shelf.keepOriginal(bench.submission().scans().get(0), (model, stored) -> {
            Mesh master = Seams.joined(model.mesh().withVertices(model.colouredPoints()));
            if (!(master.area() > 0)) {
                throw new BadInputException(
                        model.name() + " has triangles, but none of them has any area." + " Export the model again.");
            }
            double factor = bench.submission().branch() == Branch.PAINTED_MESH
                    ? Scale.settle(() -> Scale.sampleOf(master), cameras, bench)
                    : 1;
            shelf.putMaster(Resized.of(master, factor), bench.submission().hasScale());
            var masterFromFile = new Pose(Vec3.X.times(factor), Vec3.Y.times(factor), Vec3.Z.times(factor), Vec3.ZERO);
            var poses = new PoseList(List.of(new PoseList.Entry(model.name(), masterFromFile, TAKEN.reason())));
            shelf.put(Role.POSES, Results.POSES, Shelf.JSON, poses::writeTo);
            bench.notebook().decided(TAKEN);
            bench.notebook().measured(count("Triangles", master.triangleCount()));
        });
    }

    static ScanFile original(Bench bench) {
        return bench.shelf().original(bench.history().scans().get(0).file());
    }

    /** A closed surface faces every way alike, so its triangles' areas cancel. */
    static Extent extentOf(Mesh mesh) {
        Vec3 net = IntStream.range(0, mesh.triangleCount())
                .mapToObj(mesh::areaVector)
                .reduce(Vec3.ZERO, Vec3::plus);
        return SurfaceRules.STANDARD
                .chooseExtent(new Coverage(1, net.length() / mesh.area()))
                .value();
    }

    /** A glTF stands on y, as that format lays down. Where its shape does not tell, any other stands on z if its main axis lies that way. */
    static Pose uprightFromModel(ScanFile model, Bench bench) {
        if (model.format().matches("glTF|GLB")) {
            return Pose.IDENTITY;
        }
        Optional<Pose> asPhotographed = SolveCameras.uprightFromModel(bench);
        if (asPhotographed.isPresent()) {
            return asPhotographed.get();
        }
        Mesh light = bench.shelf().mesh(SimplifySurface.SIMPLIFIED);
        var ruled = Stances.of(light, Stance.of(light).up().z() > COS_15_DEGREES ? Y_UP_FROM_Z_UP : Pose.IDENTITY);
        bench.notebook().decided(ruled.decision());
        return ruled.uprightFromModel();
    }
}
