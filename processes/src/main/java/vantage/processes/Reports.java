package vantage.processes;

import java.util.Map;
import org.camunda.bpm.engine.ExternalTaskService;

/** Turns a verdict into what the diagrams read. */
final class Reports {
    private Reports() {}

    static void send(Verdict verdict, String task, Locks locks) {
        ExternalTaskService tasks = locks.tasks;
        String holder = locks.holder;
        switch (verdict) {
            case SOUND -> tasks.complete(task, holder);
            case MORE, NO_MORE -> tasks.complete(task, holder, Map.of(Names.MORE, verdict == Verdict.MORE));
            case DOUBTFUL -> tasks.complete(task, holder, Map.of(Names.DOUBTFUL, true));
            case FINISHED_MESH, PAINTED_MESH, PAINTED_SCANS, PHOTOGRAMMETRY, LIGHT_DOME, FOCUS_STACK ->
                tasks.complete(task, holder, verdict.branch());
            case BAD_INPUT -> tasks.handleBpmnError(task, holder, Names.BAD_INPUT_ERROR);
            case ANOTHER_VIEW -> tasks.complete(task, holder, Map.of(Names.ANOTHER_VIEW, true));
            case ENOUGH -> tasks.complete(task, holder, Map.of(Names.ANOTHER_VIEW, false));
            case BLOCKED -> tasks.handleBpmnError(task, holder, Names.BLOCKED_ERROR);
        }
    }
}
