package vantage.app.cli.capture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.capture.CaptureOrder;
import vantage.app.capture.Captured;
import vantage.app.capture.Capturer;
import vantage.app.capture.Capturing;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.account.Comparison;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.cli.frame.WarmUp;
import vantage.app.cli.model.DigitisingCommand;
import vantage.app.custody.Handling;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Json;
import vantage.app.guide.DryRun;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Units;
import vantage.app.inventory.Care;
import vantage.app.inventory.Prohibition;
import vantage.app.library.Snapshot;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.bench.Results;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.engine.predict.LibraryGuesser;
import vantage.engine.work.Workers;
import vantage.ontology.Recorder;
import vantage.rules.capture.Limits;
import vantage.rules.handling.Act;
import vantage.rules.handling.Vetoes;
import vantage.sensor.rig.RigDriver;

@Command(name = "capture", description = "Guides a scanner from view to view until enough of the object is measured.")
public final class CaptureCommand extends DigitisingCommand {
    @Mixin
    private RigOptions rig = new RigOptions();

    @Mixin
    private HandOptions hand = new HandOptions();

    @Option(
            names = "--coverage",
            paramLabel = "SHARE",
            description = "The share of the reachable surface to measure (default: ${DEFAULT-VALUE}).")
    private double coverage = Limits.STANDARD.coverage();

    @Option(
            names = "--max-views",
            paramLabel = "N",
            description = "Stop after this many views (default: ${DEFAULT-VALUE}).")
    private int mostViews = Limits.STANDARD.mostViews();

    @Option(names = "--no-turning-over", description = "Never ask for the object to be turned over.")
    private boolean noTurningOver;

    @Option(names = "--no-laser", description = "The scanner uses no laser, so it may scan an object that forbids one.")
    private boolean noLaser;

    @Option(names = "--no-turntable", description = "The object stays still, and only the scanner moves.")
    private boolean noTurntable;

    @Option(names = "--afresh", description = "Begin a new capture, though an earlier one is unfinished.")
    private boolean afresh;

    @Option(names = "--out", paramLabel = "OUT", description = "Also make the model and its records, in this folder.")
    private @Nullable Path out;

    public CaptureCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        Description description = described().checkedAsOptions();
        Limits asked = limits();
        WarmUp.start(DryRun::ofGuide);
        // Whatever can be refused is refused before the rig is started, let alone the object moved.
        try (Workers workers = Workers.onEveryCore();
                DataFolder data = DataFolder.open(data(), DataFolder.Use.WORK);
                OutFolder results = out == null ? null : OutFolder.open(out, Results.ALL);
                ConfigurableApplicationContext application = Beans.start(data, Campaigning.class, Capturing.class)) {
            Assignment assignment = assign(application.getBean(Workshop.class), description);
            var order = new CaptureOrder(
                    description, restricted(asked, description, application.getBean(Restrictions.class)), afresh);
            Capturer capturer = application.getBean(Capturer.class);
            Snapshot models = capturer.models(workers);
            WarmUp.start(() -> DryRun.ofSearch(new LibraryGuesser(models.index())));
            Captured captured;
            try (RigDriver driver = openRig(description, workers)) {
                captured = capturer.capture(driver, order, models, workers, new CaptureDisplay(console, driver));
            }
            Outcome model = results == null ? null : makeModel(captured, assignment, application, results, workers);
            capturer.close(captured);
            answer(captured.account(), model);
            boolean sound = captured.account().targetMet()
                    && (model == null || model.concerns().isEmpty());
            return sound ? ExitStatus.DONE : ExitStatus.LOOK;
        }
    }

    /**
     * Whatever any campaign forbids holds, approved or not. A rig does not say whether it has a laser or moves the object,
     * so it is taken to do both until a person denies it.
     */
    private Limits restricted(Limits asked, Description description, Restrictions restrictions) {
        String id = description.get(Key.ID);
        Care care = id == null ? null : restrictions.careOf(id.strip()).orElse(null);
        if (care == null) {
            return asked;
        }
        care.restrictions()
                .forEach(restriction -> console.say("The conservator's restriction: "
                        + restriction.name().toLowerCase(Locale.ROOT).replace('_', ' ') + "."));
        Vetoes vetoes = Handling.vetoesOf(Prohibition.in(care));
        vetoes.against(Act.CAPTURE)
                .or(() -> vetoes.against(Act.SHINE_A_LASER)
                        .filter(why -> !noLaser)
                        .map(why -> why + " If this scanner has none, add --no-laser."))
                .or(() -> vetoes.against(Act.PUT_ON_A_TURNTABLE)
                        .filter(why -> !noTurntable)
                        .map(why -> why + " If only the scanner moves on this rig, add --no-turntable."))
                .filter(bar -> !rig.isSimulated())
                .ifPresent(bar -> {
                    throw new BadInputException(id + " has a restriction. " + bar);
                });
        return asked.under(vetoes);
    }

    private Limits limits() {
        if (!(coverage > 0 && coverage <= 1)) {
            throw new BadInputException("--coverage must be above 0 and at most 1, such as 0.95.");
        }
        if (mostViews < 1) {
            throw new BadInputException("--max-views must be at least 1.");
        }
        return new Limits(coverage, mostViews, !noTurningOver);
    }

    private RigDriver openRig(Description description, Workers workers) throws IOException {
        String typed = description.get(Key.UNITS);
        Units units = typed == null ? null : Units.typedAs(typed, "--units");
        Path watched = rig.watched();
        RigDriver driver =
                watched == null ? rig.open(units, workers) : hand.open(watched, units, !noTurntable, console);
        if (units != null && !units.symbol().equals(driver.greeting().units())) {
            driver.close();
            throw new BadInputException(
                    "The rig measures in " + driver.greeting().units() + ", so leave out --units " + typed + ".");
        }
        return driver;
    }

    private Outcome makeModel(
            Captured captured,
            @Nullable Assignment assignment,
            ConfigurableApplicationContext application,
            OutFolder results,
            Workers workers)
            throws IOException {
        WarmUp.start(Recorder::warmUp);
        try (StepDisplay display = new StepDisplay(console)) {
            return application
                    .getBean(Workshop.class)
                    .digitise(captured.submission(), assignment, results, workers, display);
        } catch (BadInputException noModel) {
            // Left open, the capture would offer the same scans for ever.
            application.getBean(Capturer.class).close(captured);
            throw noModel;
        }
    }

    private void answer(CaptureAccount capture, @Nullable Outcome model) {
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                writeCapture(answer, capture);
                if (model != null && out != null) {
                    writeOutcome(answer, model, out);
                }
            });
            return;
        }
        console.answer("Took " + Wording.count(capture.scanned().size(), "view") + ". "
                + capture.ending().decision().reason());
        Comparison truth = capture.truth();
        if (truth != null) {
            console.answer("The simulator knows the truth: " + Wording.share(truth.reached())
                    + ", for which an even spread needs " + Wording.count(truth.evenSpreadViews(), "view") + ".");
        }
        if (model != null && out != null) {
            answerInWords(model, out);
        }
    }

    private static void writeCapture(JsonGenerator answer, CaptureAccount capture) {
        answer.writeNumberProperty("views", capture.scanned().size())
                .writeNumberProperty("coverage", capture.ending().coverage())
                .writeBooleanProperty("targetMet", capture.targetMet())
                .writeStringProperty("reason", capture.ending().decision().reason());
        Comparison truth = capture.truth();
        if (truth != null) {
            answer.writeNumberProperty("trueCoverage", truth.reached())
                    .writeNumberProperty("evenSpreadViews", truth.evenSpreadViews());
        }
    }
}
