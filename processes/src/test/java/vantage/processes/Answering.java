package vantage.processes;

import java.util.function.Function;

/** A step whose verdict a test gives. */
record Answering(Topic topic, Function<Topic, Verdict> work) implements Step {
    @Override
    public Verdict run(StepCall call) {
        return work.apply(topic);
    }
}
