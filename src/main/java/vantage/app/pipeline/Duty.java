package vantage.app.pipeline;

import java.util.List;
import vantage.ontology.account.Stage;
import vantage.processes.Topic;

/** The work that answers a topic of the diagram, and the stage under which it is recorded. */
record Duty(Topic topic, Stage stage, Work work) {
    /** The diagram, not this list, decides what runs when. */
    static final List<Duty> ALL = List.of(
            new Duty(Topic.PLAN, Stage.PLAN, new PlanDelivery()),
            new Duty(Topic.ACQUIRE, Stage.ACQUIRE, new AcquireScans()),
            new Duty(Topic.CLEAN, Stage.CLEAN, new CleanScans()),
            new Duty(Topic.REGISTER_AND_MERGE, Stage.REGISTER, new RegisterAndMerge()),
            new Duty(Topic.SOLVE_CAMERAS, Stage.ACQUIRE, new SolveCameras()),
            new Duty(Topic.MEASURE_DEPTH, Stage.CLEAN, new MeasureDepth()),
            new Duty(Topic.MERGE_DEPTHS, Stage.REGISTER, new MergeDepths()),
            new Duty(Topic.STORE_PHOTOGRAPHS, Stage.ACQUIRE, new StorePhotographs()),
            new Duty(Topic.FIND_NORMALS, Stage.CLEAN, new FindNormals()),
            new Duty(Topic.FIND_FOCUS, Stage.CLEAN, new FindFocus()),
            new Duty(Topic.SCALE_SURFACE, Stage.REGISTER, new ScaleSurface()),
            new Duty(Topic.SIMPLIFY, Stage.SIMPLIFY, new SimplifySurface()),
            new Duty(Topic.TEXTURE, Stage.TEXTURE, new TextureModel()),
            new Duty(Topic.PAINT, Stage.TEXTURE, new PaintModel()),
            new Duty(Topic.CONFORM, Stage.CONFORM, new ConformToStandards()));
}
