package vantage.app.pipeline.clean;

import java.util.Optional;
import vantage.app.dome.StackEvidence;
import vantage.app.dome.StackMaker;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.pipeline.acquire.Photographs;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Work;
import vantage.ontology.account.DigitalFile;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.photo.PhotoFile;

/** Step 3 for a focus stack: finds one sharp picture, and the depth at which each of its pixels is in focus. */
public final class FindFocus implements Work {
    @Override
    public long memoryBytes(History history) {
        return Appetite.FOR_PHOTOGRAPHS;
    }

    @Override
    public void run(Bench bench) {
        Notebook notebook = bench.notebook();
        Submission submission = bench.submission();
        double step = submission.length(Key.FOCUS_STEP).orElseThrow();
        Optional<Boolean> farFirst = submission.description().farFirst();
        var stack = StackMaker.make(
                Photographs.stored(bench).stream().map(PhotoFile::source).toList(),
                step,
                OneView.sizeOf(submission),
                farFirst.orElse(false),
                bench.workers(),
                bench.progress());
        StackEvidence evidence = stack.evidence();
        notebook.set(notebook.length("Focus step", step));
        notebook.measured(
                Notebook.share("Surface with a measured depth", evidence.measuredShare()),
                Notebook.share("Detail beyond the ends of the stack", evidence.outOfRangeShare()),
                Notebook.share("Change of size through the stack", evidence.breathing()),
                Notebook.pixels("Drift between photographs", evidence.shiftPixels()));
        notebook.judged(PhotoRules.STANDARD.judge(
                new Evidence.Focus(evidence.outOfRangeShare(), evidence.hollow() && farFirst.isEmpty())));
        bench.shelf().put(DigitalFile.Role.BY_PRODUCT, Results.DEPTH_MAP, "image/png", stack.depthPng());
        new OneView(stack.framing(), Results.SHARP).keep(stack.mesh(), stack.sharp(), StackEvidence.CAVEAT, bench);
    }
}
