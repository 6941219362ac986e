package vantage.app.capture;

import java.util.function.Function;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;

/** A step of {@code capture.bpmn} for one capture. It is no bean, so no background worker can take a view. */
public record CaptureStep(Topic topic, Function<StepCall, Verdict> work) implements Step {
    @Override
    public Verdict run(StepCall call) {
        return work.apply(call);
    }
}
