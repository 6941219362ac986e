package vantage.app.pipeline;

import vantage.app.BadInputException;
import vantage.app.report.Wording;
import vantage.engine.mesh.Mesh;
import vantage.engine.witness.Witness;
import vantage.rules.delivery.Profile;

/** Steps 5 and 6 from a copy of the master that other software made. The master speaks for the scans. */
record CopiedElsewhere(HandedBack result) {
    /** How far a lighter copy may lie from the master and still show measured surface, as a share of its diagonal. */
    private static final double REACH = 0.004;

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
        return REACH * master.vertices().bounds().diagonal();
    }
}
