package vantage.app.production;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Workshop;
import vantage.app.pipeline.Duty;
import vantage.app.pipeline.Steps;
import vantage.app.pipeline.Watcher;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.account.Stage;
import vantage.processes.ObstacleException;
import vantage.processes.Shift;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.processes.Workflow;

/**
 * Runs the steps of the service or of a worker. Models are made one at a time, which bounds the memory. The service leaves
 * one core for its pages. Each {@link Step} bean has a thread of its own, so that it never waits for a model.
 */
public final class Crew {
    private static final String STOPPING = "the node is stopping, or has lost the step";
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Workflow workflow;
    private final Steps steps;
    private final ObjectProvider<Step> beans;
    private final Workshop workshop;
    private final EntryReader entries;
    private final Nodes nodes;
    private final Precedence precedence;
    private final boolean isWorker;
    private final List<Runnable> toStop = new CopyOnWriteArrayList<>();
    private final Map<StepCall, Instant> begun = new ConcurrentHashMap<>();
    private volatile @Nullable Running running;
    private volatile boolean stopping;

    Crew(
            Workflow workflow,
            Steps steps,
            ObjectProvider<Step> beans,
            Workshop workshop,
            EntryReader entries,
            Nodes nodes,
            Precedence precedence) {
        this.workflow = workflow;
        this.steps = steps;
        this.beans = beans;
        this.workshop = workshop;
        this.entries = entries;
        this.nodes = nodes;
        this.precedence = precedence;
        isWorker = nodes.isWorker();
    }

    /** Empty unless a step of this digitisation is being computed just now, here or on a worker. */
    public Optional<Running> running(String digitisationId) {
        return Optional.ofNullable(running)
                .filter(step -> step.digitisationId().equals(digitisationId))
                .or(() -> nodes.runningElsewhere(digitisationId));
    }

    /** Runs the waiting steps of one digitisation on this thread. For use where no service has started the crew. */
    public void advance(String digitisationId) {
        List<Step> all = Stream.concat(modelling(CORES).stream(), others()).toList();
        workflow.worker("caller", all).advance(digitisationId);
    }

    @Nullable
    Running runningHere() {
        return running;
    }

    /** When the oldest of the running steps began. */
    Optional<Instant> busySince() {
        return begun.entrySet().stream()
                .filter(step -> !step.getKey().isLost())
                .map(Map.Entry::getValue)
                .min(Comparator.naturalOrder());
    }

    void start() {
        stopping = false;
        List<Step> modelling = modelling(Math.max(1, isWorker ? CORES : CORES - 1));
        List<Shift> shifts = new ArrayList<>(List.of(workflow.shift("models", nodes.modeller(), modelling)));
        others().forEach(step -> shifts.add(workflow.shift(step.topic().name(), nodes.own(), List.of(step))));
        shifts.forEach(shift -> toStop.add(shift::close));
    }

    /** The running step is broken off, and is run again by another node or after the next start. */
    void stop() {
        stopping = true;
        toStop.forEach(Runnable::run);
        toStop.clear();
    }

    private List<Step> modelling(int threads) {
        return Stream.of(Duty.values())
                .<Step>map(duty -> new Watched(duty, threads))
                .toList();
    }

    private Stream<Step> others() {
        return beans.stream().map(Outspoken::new);
    }

    private Verdict busyWith(Step step, StepCall call) {
        begun.put(call, Instant.now());
        try {
            return step.run(call);
        } catch (RuntimeException failure) {
            // Whatever the stopping node takes from under a step is no incident.
            throw stopping || call.isLost() ? new CancellationException(STOPPING) : failure;
        } finally {
            begun.remove(call);
        }
    }

    /** Lets an incident say what the step refused, since a person can put that right. */
    private final class Outspoken implements Step {
        private final Step step;

        Outspoken(Step step) {
            this.step = step;
        }

        @Override
        public Topic topic() {
            return step.topic();
        }

        @Override
        public Verdict run(StepCall call) {
            try {
                return busyWith(step, call);
            } catch (BadInputException refusal) {
                throw new ObstacleException(String.valueOf(refusal.getMessage()), refusal);
            }
        }
    }

    /** Tells the campaign when the model is made, which is safe to repeat. */
    private final class Watched implements Step {
        private final Duty duty;
        private final int threads;

        Watched(Duty duty, int threads) {
            this.duty = duty;
            this.threads = threads;
        }

        @Override
        public Topic topic() {
            return duty.topic();
        }

        @Override
        public long memoryBytes(String id) {
            return steps.memoryBytes(duty, id);
        }

        /** Each run has threads of its own, so that one which is stuck holds up no later one. */
        @Override
        public Verdict run(StepCall call) {
            String id = call.digitisationId();
            try (var workers = new Workers(threads)) {
                Verdict verdict = busyWith(steps.of(duty, workers, new Gauge(call)), call);
                if (duty == Duty.CONFORM && verdict != Verdict.BAD_INPUT) {
                    call.record(() -> workshop.noteFinished(entries.numberOf(id).orElseThrow(), id));
                    if (!isWorker) {
                        workshop.takeStock();
                    }
                }
                return verdict;
            } finally {
                running = null;
            }
        }
    }

    private final class Gauge implements Watcher {
        private final StepCall call;

        Gauge(StepCall call) {
            this.call = call;
        }

        @Override
        public void resumed() {}

        @Override
        public Progress began(Stage stage) {
            Progress progress = share -> {
                precedence.giveWay();
                if (stopping || call.isLost()) {
                    throw new CancellationException(STOPPING);
                }
                call.reached(share);
                running = new Running(call.digitisationId(), stage, share);
            };
            progress.reached(0);
            return progress;
        }

        @Override
        public void ended(Stage stage) {}
    }
}
