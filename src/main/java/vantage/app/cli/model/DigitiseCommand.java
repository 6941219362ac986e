package vantage.app.cli.model;

import java.io.IOException;
import java.nio.file.Path;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.cli.frame.WarmUp;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Json;
import vantage.app.intake.Branch;
import vantage.app.intake.Intake;
import vantage.app.intake.Key;
import vantage.app.intake.Remark;
import vantage.app.intake.Submission;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.bench.Results;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Workers;
import vantage.ontology.Recorder;
import vantage.ontology.account.Photography;
import vantage.rules.Rulebook;

@Command(
        name = "digitise",
        aliases = "digitize",
        description = "Makes a model and its records from a folder of scans or photographs.")
public final class DigitiseCommand extends DigitisingCommand {
    @Parameters(
            paramLabel = "FOLDER",
            description = "Holds the scans or photographs of one object, and its object.yaml; or a ZIP.")
    private Path folder = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "OUT", description = "The folder for the results.")
    private Path out = Path.of("");

    public DigitiseCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        try (Workers workers = Workers.onEveryCore()) {
            Submission submission = Intake.of(folder, described(), DataFolder::isAt, workers);
            try (DataFolder data = DataFolder.open(data(), DataFolder.Use.WORK)) {
                return digitise(submission, data, workers);
            }
        }
    }

    @Override
    boolean reads(Key key) {
        return true;
    }

    private static String inWords(Submission submission) {
        String scans = submission.finishedMesh()
                ? "a finished mesh"
                : Wording.count(submission.scanFiles().size(), "file");
        String photographs = Wording.count(submission.photographs().size(), "photograph");
        Photography.Route route = submission.branch().route();
        if (route == null) {
            return scans;
        }
        return route == Photography.Route.TEXTURE
                ? scans + ", with colour from " + photographs
                : photographs + " by " + route.words();
    }

    /** Returns the exit status. */
    private int digitise(Submission submission, DataFolder data, Workers workers) throws IOException {
        Outcome outcome;
        try (OutFolder results = OutFolder.open(out, Results.of(submission.branch()));
                StepDisplay display = new StepDisplay(console)) {

            console.say("Digitising " + inWords(submission) + ".");
            submission.remarks().stream().map(Remark::sentence).forEach(console::say);
            WarmUp.start(Rulebook::warmUp, Recorder::warmUp);
            try (ConfigurableApplicationContext application = Beans.start(data, Campaigning.class)) {
                Workshop workshop = application.getBean(Workshop.class);
                Assignment assignment = assign(workshop, submission.description());
                outcome = workshop.digitise(submission, assignment, results, workers, display);
            }
        }
        if (json) {
            Json.writeObject(console.answers(), answer -> writeOutcome(answer, outcome, out));
        } else {
            answerInWords(
                    outcome,
                    submission.branch() == Branch.FINISHED_MESH ? "the finished mesh" : scansUsed(outcome),
                    out);
        }
        return outcome.concerns().isEmpty() ? ExitStatus.DONE : ExitStatus.LOOK;
    }
}
