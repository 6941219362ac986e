package vantage.processes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.history.HistoricActivityInstance;
import org.camunda.bpm.engine.history.HistoricProcessInstance;
import org.camunda.bpm.engine.impl.pvm.PvmScope;
import org.springframework.transaction.PlatformTransactionManager;

/**
 * The way in to the process engine. It shares the application's database, and a call joins the caller's transaction if
 * there is one, so a row and its process can be made together or not at all.
 */
public final class Workflow implements AutoCloseable {
    private final ProcessEngine engine;
    private final RuntimeService runtime;
    private final Positions positions;
    private final Moves moves = new Moves();

    public Workflow(DataSource database, PlatformTransactionManager transactions) {
        engine = Engines.start(database, transactions);
        runtime = engine.getRuntimeService();
        positions = new Positions(engine);
    }

    public CampaignFlow campaign(String campaignId) {
        return new CampaignFlow(engine, campaignId);
    }

    /** Starts {@code object.bpmn} for an object that a campaign has approved. It waits for its scans. */
    public void awaitScans(String digitisationId) {
        runtime.startProcessInstanceByMessage("APPROVED", digitisationId);
        moves.announce(digitisationId);
    }

    /** Ends a digitisation that awaits its scans. Does nothing to one that has them. */
    public void withdraw(String digitisationId) {
        runtime.createMessageCorrelation("WITHDRAWN")
                .processInstanceBusinessKey(digitisationId)
                .correlateAll();
        moves.announce(digitisationId);
    }

    /** Sets a digitisation going, with a person at hand to whom a doubtful surface goes. It may have awaited its scans. */
    public void startAttended(String digitisationId) {
        start(digitisationId, true);
    }

    /** The same with nobody to ask, so that doubts go straight on to the registrar. */
    public void startUnattended(String digitisationId) {
        start(digitisationId, false);
    }

    /** Starts {@code capture.bpmn}. The other methods take a capture's id as they do a digitisation's. */
    public void startCapture(String captureId) {
        runtime.startProcessInstanceByKey(Names.CAPTURE_PROCESS, captureId);
        moves.announce(captureId);
    }

    /** Answers the user task at which it waits with yes: a doubtful surface goes on, and a model is published. */
    public void accept(String digitisationId) {
        answer(digitisationId, Map.of(Names.ACCEPTED, true));
    }

    /** Answers the registrar's task with no. */
    public void sendBack(String digitisationId) {
        answer(digitisationId, Map.of(Names.ACCEPTED, false));
    }

    /** Sends a digitisation that {@linkplain Standing#waitsForAPerson waits for a person} round the steps again. */
    public void redo(String digitisationId) {
        Position position = position(digitisationId).orElseThrow();
        String process = process(digitisationId).getId();
        runtime.setVariables(process, atTheOutset(true));
        if (position.standing() == Standing.FAILED) {
            // No arrow leaves a step that has failed.
            runtime.createProcessInstanceModification(process)
                    .startBeforeActivity(Names.FIRST_STEP)
                    .cancelActivityInstance(runtime.getActivityInstance(process)
                            .getActivityInstances(position.activityId())[0]
                            .getId())
                    .execute();
            moves.announce(digitisationId);
            return;
        }
        if (position.standing() == Standing.AWAITING_REVIEW) {
            sendBack(digitisationId);
        }
        answer(digitisationId, Map.of(Names.ACCEPTED, false));
    }

    /** Ends a process wherever it waits. */
    public void giveUp(String id) {
        runtime.deleteProcessInstance(process(id).getId(), "replaced");
        moves.announce(id);
    }

    /** Offers a failed step to the workers once more. Does nothing where none has failed. */
    public void retry(String id) {
        engine.getExternalTaskService()
                .createExternalTaskQuery()
                .processInstanceId(process(id).getId())
                .noRetriesLeft()
                .list()
                .forEach(task -> engine.getExternalTaskService().setRetries(task.getId(), 1));
        moves.announce(id);
    }

    /** A worker for these steps, which runs on its caller's thread. */
    public Worker worker(String name, List<? extends Step> steps) {
        return new Worker(engine.getExternalTaskService(), moves, name, steps);
    }

    /** Runs these steps in the background, for every process, until it is closed. No other worker may answer their topics. */
    public Shift shift(String name, List<? extends Step> steps) {
        return new Shift(name, worker(name, steps), moves);
    }

    /** Has the listener told the id of each digitisation or capture that may have moved. It must return at once. */
    public void onMove(Consumer<String> listener) {
        moves.listen(listener);
    }

    public Standing standing(String id) {
        return position(id).orElseThrow(() -> neverStarted(id)).standing();
    }

    /** Empty if no process was started under this id. */
    public Optional<Position> position(String id) {
        return positions.of(id);
    }

    /** Of every digitisation by its id, in one query. */
    public Map<String, Position> positions() {
        return positions.ofAllDigitisations();
    }

    public Route route(String digitisationId) {
        HistoricProcessInstance process = process(digitisationId);
        List<String> trail = engine
                .getHistoryService()
                .createHistoricActivityInstanceQuery()
                .processInstanceId(process.getId())
                .orderPartiallyByOccurrence()
                .asc()
                .list()
                .stream()
                .map(HistoricActivityInstance::getActivityId)
                .toList();
        var definition =
                (PvmScope) engine.getRepositoryService().getProcessDefinition(process.getProcessDefinitionId());
        return Route.of(
                definition.getActivities(), trail, position(digitisationId).orElseThrow());
    }

    /** The BPMN of the version that a process runs in. */
    public String diagram(String id) {
        try (InputStream xml =
                engine.getRepositoryService().getProcessModel(process(id).getProcessDefinitionId())) {
            return new String(xml.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private void start(String digitisationId, boolean attended) {
        if (position(digitisationId).isPresent()) {
            runtime.correlateMessage("SCANNED", digitisationId, atTheOutset(attended));
        } else {
            runtime.startProcessInstanceByKey(Names.OBJECT_PROCESS, digitisationId, atTheOutset(attended));
        }
        moves.announce(digitisationId);
    }

    private static Map<String, Object> atTheOutset(boolean attended) {
        return Map.of(Names.ATTENDED, attended, Names.DOUBTFUL, false, Names.FINISHED_MESH, false);
    }

    private void answer(String id, Map<String, Object> answer) {
        String task = engine.getTaskService()
                .createTaskQuery()
                .processInstanceId(process(id).getId())
                .singleResult()
                .getId();
        engine.getTaskService().complete(task, answer);
        moves.announce(id);
    }

    private HistoricProcessInstance process(String id) {
        return Optional.ofNullable(engine.getHistoryService()
                        .createHistoricProcessInstanceQuery()
                        .processInstanceBusinessKey(id)
                        .singleResult())
                .orElseThrow(() -> neverStarted(id));
    }

    private static IllegalArgumentException neverStarted(String id) {
        return new IllegalArgumentException("no process was started for " + id);
    }
}
