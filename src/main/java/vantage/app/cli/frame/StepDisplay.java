package vantage.app.cli.frame;

import java.util.List;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import vantage.app.pipeline.Watcher;
import vantage.engine.work.Progress;
import vantage.ontology.account.Stage;

/** Shows each step as a bar on a terminal, and as one plain line anywhere else. */
public final class StepDisplay implements Watcher, AutoCloseable {
    private static final int NARROWEST = 60;
    private static final int WIDEST = 90;
    private static final int TICKS = 100;

    private final Console console;
    private @Nullable ProgressBar bar;

    public StepDisplay(Console console) {
        this.console = console;
    }

    @Override
    public void resumed() {
        console.say("Going on with an earlier run of the same scans, from where it stopped.");
    }

    @Override
    public Progress began(Stage stage) {
        return begin((List.of(Stage.values()).indexOf(stage) + 1) + "/" + Stage.values().length + " " + stage.title());
    }

    @Override
    public void ended(Stage stage) {
        end();
    }

    public Progress begin(String title) {
        if (console.columns() < NARROWEST) {
            console.say(title);
            return Progress.UNHEARD;
        }
        ProgressBar started = new ProgressBarBuilder()
                .setTaskName(String.format(Locale.ROOT, "%-22s", title))
                .setInitialMax(TICKS)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .continuousUpdate()
                .hideEta()
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, Math.min(WIDEST, console.columns() - 1)))
                .build();
        bar = started;
        return share -> advance(started, (long) (share * (TICKS - 1)));
    }

    public void end() {
        if (bar != null) {
            bar.stepTo(TICKS);
        }
        close();
    }

    /** Leaves a bar where it stands, so that a message can follow it. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            console.messages().println();
        }
    }

    /** Threads report out of order, and a bar should never go back. */
    private synchronized void advance(ProgressBar moving, long tick) {
        moving.stepTo(Math.max(moving.getCurrent(), tick));
    }

    private void draw(String line) {
        // The library adds a count of ticks, which says no more than the percentage.
        console.messages().print('\r' + line.replaceFirst(" +\\d+/" + TICKS, ""));
        console.messages().flush();
    }
}
