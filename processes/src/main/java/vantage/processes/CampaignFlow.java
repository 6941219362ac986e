package vantage.processes;

import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.camunda.bpm.engine.runtime.ProcessInstance;

/** One campaign's way through {@code campaign.bpmn}. A {@link Worker} that is given its id runs the steps. */
public final class CampaignFlow {
    static final String DIAGRAM = "vantage/processes/campaign.bpmn";

    private static final String PROCESS = "campaign";
    private static final Map<String, Phase> PHASES = Map.of(
            "Task_Import", Phase.IMPORTING,
            "Task_Choose", Phase.CHOOSING,
            "Task_Approve", Phase.AWAITING_APPROVAL,
            "Task_StartObjects", Phase.STARTING_OBJECTS);

    private final ProcessEngine engine;
    private final RuntimeService runtime;
    private final String id;

    CampaignFlow(ProcessEngine engine, String id) {
        this.engine = engine;
        this.runtime = engine.getRuntimeService();
        this.id = id;
    }

    /** It is read in one statement, so it is right even while another thread moves the process. */
    public Phase phase() {
        return runtime.createExecutionQuery().processInstanceBusinessKey(id).list().stream()
                .map(execution -> Objects.toString(((ExecutionEntity) execution).getActivityId(), ""))
                .map(at -> PHASES.getOrDefault(at, Phase.DIGITISING))
                .min(Comparator.naturalOrder())
                .orElse(Phase.COMPLETE);
    }

    /** Starts the campaign, or sends it back to the import from wherever it is. */
    public void importInventory() {
        goBack("NEW_INVENTORY");
    }

    /** Sends it back to choosing. A complete campaign starts anew, with an import that has nothing to do. */
    public void chooseAgain() {
        goBack("REVISED");
    }

    /** Completes the manager's task, at which the campaign must stand. */
    public void approve() {
        String task = Optional.ofNullable(engine.getTaskService()
                        .createTaskQuery()
                        .processInstanceBusinessKey(id)
                        .singleResult())
                .orElseThrow(() -> new IllegalStateException("campaign " + id + " does not wait for approval"))
                .getId();
        engine.getTaskService().complete(task);
    }

    /** Has the campaign take stock, if it waits for its objects. Otherwise it will when it gets there. */
    public void objectFinished() {
        send("OBJECT_FINISHED");
    }

    /** Has a complete campaign wait for its objects again. Does nothing to one that is under way. */
    public void reopen() {
        if (process().isEmpty()) {
            runtime.createProcessInstanceByKey(PROCESS)
                    .businessKey(id)
                    .startBeforeActivity("Task_AwaitObject")
                    .execute();
        }
    }

    /** Ends the process of a campaign that is being deleted. */
    public void discard() {
        process().ifPresent(process -> runtime.deleteProcessInstance(process.getId(), "deleted"));
    }

    private void goBack(String message) {
        Optional<ProcessInstance> process = process();
        if (process.isPresent() && !send(message)) {
            // It was stopped in the import or the delivery, where it hears no message. Both are safe to repeat.
            runtime.deleteProcessInstance(process.get().getId(), "begun again");
        }
        if (process().isEmpty()) {
            runtime.startProcessInstanceByKey(PROCESS, id);
        }
    }

    /** Returns whether the process was listening. */
    private boolean send(String message) {
        return !runtime.createMessageCorrelation(message)
                .processInstanceBusinessKey(id)
                .correlateAllWithResult()
                .isEmpty();
    }

    private Optional<ProcessInstance> process() {
        return Optional.ofNullable(runtime.createProcessInstanceQuery()
                .processInstanceBusinessKey(id)
                .singleResult());
    }
}
