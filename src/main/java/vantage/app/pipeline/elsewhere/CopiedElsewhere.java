package vantage.app.pipeline.elsewhere;

import vantage.app.BadInputException;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.plan.PlanDelivery;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.app.pipeline.texture.TextureModel;
import vantage.app.report.Wording;
import vantage.engine.mesh.Mesh;
import vantage.engine.witness.Witness;
import vantage.rules.HousePolicy;
import vantage.rules.delivery.Profile;
import vantage.rules.handback.HandBackPolicy;

/** Steps 5 and 6 from a copy of the master that other software made. The master speaks for the scans. */
record CopiedElsewhere(HandedBack result) {
    void adoptSimplified() {
        Bench bench = result.bench();
        Profile profile = bench.shelf().facts(PlanDelivery.PROFILE);
        Mesh master = bench.shelf().mesh(Results.MASTER);
        Mesh copy = checked(master);
        if (copy.triangleCount() > profile.triangles()) {
            throw new BadInputException(result.meshFile().name() + " has "
                    + Wording.count(copy.triangleCount(), "triangle") + ", and this model may have "
                    + Wording.number(profile.triangles()) + ". Simplify it further.");
        }
        Mesh marked = Witness.of(master, reachOf(master)).mark(copy, bench.workers());
        bench.notebook().measured(Notebook.share("Filled surface of the copy", marked.filledArea() / marked.area()));
        SimplifySurface.adopt(master, marked, bench);
    }

    /** Only its colour is taken, so it can add no surface. */
    void adoptTextured() {
        checked(result.bench().shelf().mesh(Results.MASTER));
        new TextureModel().run(result.bench(), result.read(result.meshFile()));
    }

    private Mesh checked(Mesh master) {
        Mesh copy = result.mesh();
        double agreement = Witness.of(new Mesh(copy.vertices(), copy.corners()), reachOf(master))
                .share(master.vertices(), result.bench().workers());
        result.judge(result.meshFile(), agreement, copy.vertices(), master.vertices());
        return copy;
    }

    private static double reachOf(Mesh master) {
        return HousePolicy.over(HandBackPolicy.STANDARD)
                .reachOfACopy(master.vertices().bounds().diagonal());
    }
}
