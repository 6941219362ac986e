package vantage.processes;

import java.util.List;
import java.util.stream.Stream;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.bpmn.instance.ServiceTask;

/** Topics that the diagrams ask for, and that the application names. */
final class Topics {
    static final Topic PLAN = new Topic("PLAN");
    static final Topic ACQUIRE = new Topic("ACQUIRE");
    static final Topic CLEAN = new Topic("CLEAN");
    static final Topic REGISTER_AND_MERGE = new Topic("REGISTER_AND_MERGE");
    static final Topic SIMPLIFY = new Topic("SIMPLIFY");
    static final Topic TEXTURE = new Topic("TEXTURE");
    static final Topic CONFORM = new Topic("CONFORM");
    static final Topic SOLVE_CAMERAS = new Topic("SOLVE_CAMERAS");

    /** The way of scans. */
    static final List<Topic> SEVEN = List.of(PLAN, ACQUIRE, CLEAN, REGISTER_AND_MERGE, SIMPLIFY, TEXTURE, CONFORM);

    /** Of objects and captures. */
    static final List<Topic> ALL = Stream.of(Names.OBJECT_DIAGRAM, Names.CAPTURE_DIAGRAM)
            .map(diagram -> Bpmn.readModelFromStream(Topics.class.getResourceAsStream("/" + diagram)))
            .flatMap(model -> model.getModelElementsByType(ServiceTask.class).stream())
            .map(task -> new Topic(task.getCamundaTopic()))
            .distinct()
            .toList();

    private Topics() {}
}
