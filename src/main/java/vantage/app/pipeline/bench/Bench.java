package vantage.app.pipeline.bench;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import vantage.app.intake.Submission;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;

/**
 * All that one run of a step has to work with.
 *
 * @param planned what a campaign decided for the object; empty outside one
 */
public record Bench(
        Submission submission,
        List<Decision> planned,
        History history,
        Shelf shelf,
        Notebook notebook,
        Workers workers,
        Progress progress) {
    /** Works on the items in parallel, as the whole of the step's progress, and lists the results in their order. */
    public <T, R> List<R> map(List<T> items, Function<T, R> work) {
        var done = new AtomicInteger();
        return workers.map(items.size(), index -> {
            R result = work.apply(items.get(index));
            progress.reached((double) done.incrementAndGet() / items.size());
            return result;
        });
    }
}
