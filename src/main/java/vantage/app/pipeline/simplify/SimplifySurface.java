package vantage.app.pipeline.simplify;

import static vantage.app.pipeline.bench.Notebook.count;

import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.plan.PlanDelivery;
import vantage.engine.mesh.Mesh;
import vantage.engine.simplify.Simplifier;
import vantage.engine.simplify.SurfaceDistance;
import vantage.ontology.account.DigitalFile.Role;
import vantage.rules.delivery.DeliveryRules;
import vantage.rules.delivery.Deviation;
import vantage.rules.delivery.Profile;

/** Step 5: makes a copy of the master within the profile's budget, and measures what that cost. */
public final class SimplifySurface implements Work {
    public static final String SIMPLIFIED = "simplified.ply";

    @Override
    public long memoryBytes(History history) {
        return Appetite.forMaster(history);
    }

    @Override
    public void run(Bench bench) {
        Profile profile = bench.shelf().facts(PlanDelivery.PROFILE);
        Mesh master = bench.shelf().mesh(Results.MASTER);
        Mesh simplified = Simplifier.simplify(
                master, profile.triangles(), bench.workers(), bench.progress().part(0, 0.8));
        adopt(master, simplified, bench);
    }

    /** Stores a lighter copy, whoever made it, and has the rules judge its distance from the master. */
    public static void adopt(Mesh master, Mesh simplified, Bench bench) {
        Profile profile = bench.shelf().facts(PlanDelivery.PROFILE);
        SurfaceDistance distance = SurfaceDistance.between(master, simplified, bench.workers());
        bench.shelf().putMesh(Role.INTERMEDIATE, SIMPLIFIED, simplified);

        Notebook notebook = bench.notebook();
        notebook.set(count("Most triangles", profile.triangles()));
        notebook.measured(
                count("Triangles", simplified.triangleCount()),
                notebook.length("Mean distance from the master", distance.mean()),
                notebook.length("95% of the surface is within", distance.percentile95()),
                notebook.length("Greatest distance found", distance.max()));
        double share = distance.percentile95() / master.vertices().bounds().diagonal();
        notebook.judged(DeliveryRules.STANDARD.judge(new Deviation(share, profile)));
    }
}
