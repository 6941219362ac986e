package vantage.processes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.history.HistoricActivityInstance;
import org.camunda.bpm.engine.history.HistoricProcessInstance;
import org.camunda.bpm.engine.impl.pvm.PvmScope;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The way in to the process engine. It shares the application's database, and a call joins the caller's transaction if
 * there is one, so a row and its process can be made together or not at all.
 */
public final class Workflow implements AutoCloseable {
    /** The lock of a worker on its caller's thread. Like any other, it is renewed while the step runs. */
    private static final Duration CALLERS_LOCK = Duration.ofMinutes(1);

    private final ProcessEngine engine;
    private final TransactionTemplate transactions;
    private final RuntimeService runtime;
    private final Positions positions;
    private final Moves moves = new Moves();
    private final ScheduledThreadPoolExecutor heart = new ScheduledThreadPoolExecutor(1, beat -> {
        var thread = new Thread(beat, "heartbeat");
        thread.setDaemon(true);
        return thread;
    });

    /** Brings the engine's tables and diagrams up to date. */
    public Workflow(DataSource database, PlatformTransactionManager transactions) {
        this(Engines.start(database, transactions), transactions);
    }

    Workflow(ProcessEngine engine, PlatformTransactionManager transactions) {
        this.engine = engine;
        this.transactions = new TransactionTemplate(transactions);
        heart.setRemoveOnCancelPolicy(true);
        runtime = engine.getRuntimeService();
        positions = new Positions(engine);
    }

    /**
     * For a further node, which takes the engine as it finds it.
     *
     * @param relay is told the id of each process that this node moves, within the transaction that moves it
     */
    public static Workflow joining(
            DataSource database, PlatformTransactionManager transactions, Consumer<String> relay) {
        var workflow = new Workflow(Engines.join(database, transactions), transactions);
        workflow.moves.relayBy(relay);
        return workflow;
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
        transactions.executeWithoutResult(transaction -> {
            returnToFirstStep(digitisationId);
            Versions.bringUpToDate(engine, digitisationId);
        });
    }

    /** Ends a process wherever it waits. */
    public void giveUp(String id) {
        runtime.deleteProcessInstance(process(id).getId(), "replaced");
        moves.announce(id);
    }

    /** Offers a failed step to the workers once more. Does nothing where none has failed. */
    public void retry(String id) {
        Locks locks = locks("person", CALLERS_LOCK);
        transactions.executeWithoutResult(transaction -> locks.tasks
                .createExternalTaskQuery()
                .processInstanceId(process(id).getId())
                .noRetriesLeft()
                .list()
                .forEach(task -> {
                    locks.tasks.setPriority(task.getId(), 0);
                    locks.offerAgain(task);
                }));
    }

    /** Makes an incident of each step that needs more memory than the largest node has, until a larger one comes. */
    public void fitTo(long largestMemoryBytes) {
        Sizes.fitTo(largestMemoryBytes, locks("sizes", CALLERS_LOCK));
    }

    /** A worker for these steps, which runs on its caller's thread. */
    public Worker worker(String name, List<? extends Step> steps) {
        return new Worker(runtime, locks(name, CALLERS_LOCK), heart, new Repertoire(steps));
    }

    /** Runs these steps in the background, for every object, until it is closed. A node may have one shift for a topic. */
    public Shift shift(String name, Node node, List<? extends Step> steps) {
        return new Shift(
                name, node, locks(node.id() + "/" + UUID.randomUUID(), node.lock()), heart, new Repertoire(steps));
    }

    /** Tells the listeners that another node has moved a process. */
    public void heardOf(String id) {
        moves.tell(id);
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
        heart.shutdown();
        engine.close();
    }

    private Locks locks(String holder, Duration lease) {
        return new Locks(engine.getExternalTaskService(), transactions, moves, holder, lease);
    }

    private void returnToFirstStep(String digitisationId) {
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

    private void start(String digitisationId, boolean attended) {
        if (position(digitisationId).isPresent()) {
            transactions.executeWithoutResult(transaction -> {
                runtime.correlateMessage("SCANNED", digitisationId, atTheOutset(attended));
                Versions.bringUpToDate(engine, digitisationId);
            });
        } else {
            runtime.startProcessInstanceByKey(Names.OBJECT_PROCESS, digitisationId, atTheOutset(attended));
        }
        moves.announce(digitisationId);
    }

    private static Map<String, Object> atTheOutset(boolean attended) {
        Map<String, Object> all = new HashMap<>(Verdict.SOUND.branch());
        all.putAll(Map.of(Names.ATTENDED, attended, Names.DOUBTFUL, false));
        return all;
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
