package vantage.app.pipeline.acquire;

import static vantage.app.pipeline.bench.Notebook.count;

import java.util.List;
import vantage.app.BadInputException;
import vantage.app.delivery.PoseList;
import vantage.app.geometry.Resized;
import vantage.app.intake.Branch;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.simplify.Seams;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile.Role;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.ScanFile;

/** What takes the place of cleaning and merging for a mesh that other software made: it is the master as it stands. */
public final class FinishedMesh {
    private static final Decision TAKEN = new Decision(
            "A finished mesh is taken as it is",
            "Made in other software",
            "The mesh was handed over finished, so it was neither cleaned nor merged. Vantage saw no scans of it,"
                    + " and cannot say which parts were measured and which were filled in.");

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

    public static ScanFile original(Bench bench) {
        return bench.shelf().original(bench.history().scans().get(0).file());
    }
}
