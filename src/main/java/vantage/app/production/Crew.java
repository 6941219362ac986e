package vantage.app.production;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import vantage.app.BadInputException;
import vantage.app.campaign.Workshop;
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
 * Runs the steps of the service. Models are made one at a time, which bounds the memory, and on all cores but one, which
 * is left for the pages. Each {@link Step} bean has a thread of its own, so that it never waits for a model.
 */
public final class Crew {
    private static final String STOPPING = "the service is stopping";

    private final Workflow workflow;
    private final Steps steps;
    private final ObjectProvider<Step> beans;
    private final Workshop workshop;
    private final EntryReader entries;
    private final List<Runnable> toStop = new CopyOnWriteArrayList<>();
    private volatile @Nullable Running running;
    private volatile boolean stopping;

    Crew(Workflow workflow, Steps steps, ObjectProvider<Step> beans, Workshop workshop, EntryReader entries) {
        this.workflow = workflow;
        this.steps = steps;
        this.beans = beans;
        this.workshop = workshop;
        this.entries = entries;
    }

    /** Empty unless a step of this digitisation is being computed just now. */
    public Optional<Running> running(String digitisationId) {
        return Optional.ofNullable(running).filter(step -> step.digitisationId().equals(digitisationId));
    }

    /** Runs the waiting steps of one digitisation on this thread. For use where no service has started the crew. */
    public void advance(String digitisationId) {
        try (Workers workers = Workers.onEveryCore()) {
            List<Step> all =
                    Stream.concat(modelling(workers).stream(), others()).toList();
            workflow.worker("caller", all).advance(digitisationId);
        }
    }

    void start() {
        stopping = false;
        var workers = new Workers(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
        List<Shift> shifts = new ArrayList<>(List.of(workflow.shift("models", modelling(workers))));
        others().forEach(step -> shifts.add(workflow.shift(step.topic().name(), List.of(step))));
        shifts.forEach(shift -> toStop.add(shift::close));
        toStop.add(workers::close);
    }

    /** The running step is broken off, and is run again after the next start. */
    void stop() {
        stopping = true;
        toStop.forEach(Runnable::run);
        toStop.clear();
    }

    private List<Step> modelling(Workers workers) {
        var gauge = new Gauge();
        return steps.on(workers, gauge).stream()
                .<Step>map(step -> new Watched(step, gauge))
                .toList();
    }

    private Stream<Step> others() {
        return beans.stream().map(Outspoken::new);
    }

    /** Lets an incident say what the step refused, since a person can put that right. */
    private record Outspoken(Step step) implements Step {
        @Override
        public Topic topic() {
            return step.topic();
        }

        @Override
        public Verdict run(StepCall call) {
            try {
                return step.run(call);
            } catch (BadInputException refusal) {
                throw new ObstacleException(String.valueOf(refusal.getMessage()), refusal);
            }
        }
    }

    /** Tells the gauge whose step runs, and the campaign when the model is made. Both are safe to repeat. */
    private final class Watched implements Step {
        private final Step step;
        private final Gauge gauge;

        Watched(Step step, Gauge gauge) {
            this.step = step;
            this.gauge = gauge;
        }

        @Override
        public Topic topic() {
            return step.topic();
        }

        @Override
        public Verdict run(StepCall call) {
            String id = call.digitisationId();
            gauge.digitisationId = id;
            try {
                Verdict verdict = step.run(call);
                if (topic() == Topic.CONFORM && verdict != Verdict.BAD_INPUT) {
                    workshop.finished(entries.numberOf(id).orElseThrow(), id);
                }
                return verdict;
            } catch (RuntimeException failure) {
                // Whatever the stopping service takes from under a step is no incident.
                throw stopping ? new CancellationException(STOPPING) : failure;
            } finally {
                running = null;
            }
        }
    }

    private final class Gauge implements Watcher {
        private String digitisationId = "";

        @Override
        public void resumed() {}

        @Override
        public Progress began(Stage stage) {
            String id = digitisationId;
            Progress progress = share -> {
                if (stopping) {
                    throw new CancellationException(STOPPING);
                }
                running = new Running(id, stage, share);
            };
            progress.reached(0);
            return progress;
        }

        @Override
        public void ended(Stage stage) {}
    }
}
