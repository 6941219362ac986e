package vantage.processes;

import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.runtime.ProcessInstance;

/**
 * Carries objects from one version of {@code object.bpmn} to the next. An object that is under way goes on in the diagram
 * in which it began, since a newer one might count on a step that it has already passed. It changes over whenever it comes
 * to step 1, with its first scans or after a correction, where nothing is behind it.
 */
final class Versions {
    private Versions() {}

    /** Does nothing to a process that is anywhere but at step 1. */
    static void bringUpToDate(ProcessEngine engine, String digitisationId) {
        RuntimeService runtime = engine.getRuntimeService();
        ProcessInstance process = runtime.createProcessInstanceQuery()
                .processInstanceBusinessKey(digitisationId)
                .singleResult();
        String newest = engine.getRepositoryService()
                .createProcessDefinitionQuery()
                .processDefinitionKey(Names.OBJECT_PROCESS)
                .latestVersion()
                .singleResult()
                .getId();
        if (!process.getProcessDefinitionId().equals(newest)
                && runtime.getActiveActivityIds(process.getId()).contains(Names.FIRST_STEP)) {
            runtime.newMigration(runtime.createMigrationPlan(process.getProcessDefinitionId(), newest)
                            .mapActivities(Names.FIRST_STEP, Names.FIRST_STEP)
                            .build())
                    .processInstanceIds(process.getId())
                    .execute();
        }
    }
}
