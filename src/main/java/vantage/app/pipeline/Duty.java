package vantage.app.pipeline;

import vantage.app.pipeline.acquire.AcquireScans;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.acquire.StorePhotographs;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.clean.CleanScans;
import vantage.app.pipeline.clean.FindFocus;
import vantage.app.pipeline.clean.FindNormals;
import vantage.app.pipeline.clean.MeasureDepth;
import vantage.app.pipeline.conform.ConformToStandards;
import vantage.app.pipeline.merge.MergeDepths;
import vantage.app.pipeline.merge.RegisterAndMerge;
import vantage.app.pipeline.merge.ScaleSurface;
import vantage.app.pipeline.plan.PlanDelivery;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.app.pipeline.texture.PaintModel;
import vantage.app.pipeline.texture.TextureModel;
import vantage.ontology.account.Stage;
import vantage.processes.Topic;

/**
 * Every step that makes a model, by its topic in {@code object.bpmn}, with the stage under which it is recorded. The diagram
 * decides what runs when. Of those that wait, a node takes the last in this list first.
 */
public enum Duty {
    PLAN(Stage.PLAN, new PlanDelivery()),
    ACQUIRE(Stage.ACQUIRE, new AcquireScans()),
    CLEAN(Stage.CLEAN, new CleanScans()),
    REGISTER_AND_MERGE(Stage.REGISTER, new RegisterAndMerge()),
    SOLVE_CAMERAS(Stage.ACQUIRE, new SolveCameras()),
    MEASURE_DEPTH(Stage.CLEAN, new MeasureDepth()),
    MERGE_DEPTHS(Stage.REGISTER, new MergeDepths()),
    STORE_PHOTOGRAPHS(Stage.ACQUIRE, new StorePhotographs()),
    FIND_NORMALS(Stage.CLEAN, new FindNormals()),
    FIND_FOCUS(Stage.CLEAN, new FindFocus()),
    SCALE_SURFACE(Stage.REGISTER, new ScaleSurface()),
    SIMPLIFY(Stage.SIMPLIFY, new SimplifySurface()),
    TEXTURE(Stage.TEXTURE, new TextureModel()),
    PAINT(Stage.TEXTURE, new PaintModel()),
    CONFORM(Stage.CONFORM, new ConformToStandards());

    final Stage stage;

    @SuppressWarnings("ImmutableEnumChecker") // a step keeps all its state on the bench
    final Work work;

    Duty(Stage stage, Work work) {
        this.stage = stage;
        this.work = work;
    }

    public Topic topic() {
        return new Topic(name());
    }
}
