package vantage.app.pipeline.merge;

import java.util.List;
import vantage.app.delivery.PoseList;
import vantage.app.geometry.Layout;
import vantage.app.geometry.Resized;
import vantage.app.pipeline.acquire.Scale;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.clean.OneView;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;
import vantage.rules.surface.Extent;

/** Step 4 for a light dome or a focus stack: the one measured side becomes the master, and is never closed. */
public final class ScaleSurface implements Work {
    @Override
    public long memoryBytes(History history) {
        return Appetite.forPointsOf(Stage.CLEAN, history);
    }

    @Override
    public void run(Bench bench) {
        Mesh measured = bench.shelf().mesh(OneView.SURFACE);
        Mesh master = Resized.of(measured, Scale.settle(() -> Scale.sampleOf(measured), SolveCameras.NONE, bench));
        double filledShare = master.filledArea() / master.area();
        bench.notebook()
                .measured(
                        Notebook.count("Triangles", master.triangleCount()),
                        Notebook.share("Filled surface", filledShare));
        RegisterAndMerge.keep(
                master,
                new RegisterAndMerge.Merged(new Layout(List.of()), Pose.IDENTITY, Extent.PARTIAL, filledShare),
                bench);
        bench.shelf().put(DigitalFile.Role.POSES, Results.POSES, Shelf.JSON, new PoseList(List.of())::writeTo);
    }
}
