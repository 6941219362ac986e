package vantage.app.cli.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Json;
import vantage.app.intake.FinishedMeshes;
import vantage.app.intake.FinishedMeshes.Match;
import vantage.app.intake.Intake;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.bench.Results;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Workers;

@Command(name = "meshes", description = "Matches a folder of finished meshes to a campaign, and digitises each.")
public final class MeshesCommand extends DigitisingCommand {
    @Parameters(paramLabel = "FOLDER", description = "Holds meshes, or a folder for each, named by accession number.")
    private Path folder = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "OUT",
            description = "Gets a folder of results for each object. Without it, the matches are only listed.")
    private @Nullable Path out;

    /** What became of one mesh: a model, a refusal, or neither if it was only matched. */
    private record Result(
            Match match,
            @Nullable Outcome outcome,
            @Nullable String error) {
        boolean needsLooking() {
            return error != null || (outcome != null && !outcome.concerns().isEmpty());
        }
    }

    public MeshesCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        String campaign = campaign();
        if (campaign == null) {
            throw new BadInputException("Say with --campaign whose inventory the meshes are to be matched to.");
        }
        if (Stream.of(Key.ID, Key.TITLE).anyMatch(key -> described().get(key) != null)) {
            throw new BadInputException("Leave out --id and --title: each mesh takes its own from the inventory.");
        }
        try (Workers workers = Workers.onEveryCore();
                DataFolder data = DataFolder.open(data(), DataFolder.Use.WORK);
                ConfigurableApplicationContext application = Beans.start(data, Campaigning.class)) {
            Workshop workshop = application.getBean(Workshop.class);
            FinishedMeshes meshes = FinishedMeshes.in(folder, workshop.numbersIn(campaign));
            if (meshes.matched().isEmpty() && meshes.problems().isEmpty()) {
                throw new BadInputException("There are no meshes in " + folder + " or in the folders just below it.");
            }
            List<Result> results = new ArrayList<>();
            for (Match match : meshes.matched()) {
                results.add(out == null ? new Result(match, null, null) : digitise(match, out, workshop, workers));
            }
            answer(results, meshes.problems());
            boolean allWell = meshes.problems().isEmpty() && results.stream().noneMatch(Result::needsLooking);
            return allWell ? ExitStatus.DONE : ExitStatus.LOOK;
        }
    }

    /** One bad mesh does not stop the others. */
    private Result digitise(Match match, Path above, Workshop workshop, Workers workers) throws IOException {
        try {
            Submission submission = Intake.ofMesh(folder, match, described(), workers);
            var assignment = assign(workshop, submission.description());
            try (OutFolder results = OutFolder.open(above.resolve(match.label()), Results.ALL);
                    StepDisplay display = new StepDisplay(console)) {
                return new Result(match, workshop.digitise(submission, assignment, results, workers, display), null);
            }
        } catch (BadInputException refusal) {
            return new Result(match, null, refusal.getMessage());
        }
    }

    private void answer(List<Result> results, List<String> problems) {
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeArrayPropertyStart("meshes");
                results.forEach(result -> write(result, answer));
                answer.writeEndArray().writeArrayPropertyStart("problems");
                problems.forEach(answer::writeString);
                answer.writeEndArray();
            });
            return;
        }
        List<String> shared = sharedBy(
                results.stream().map(Result::outcome).filter(Objects::nonNull).toList());
        for (Result result : results) {
            String state =
                    result.outcome != null ? ": made." : result.error != null ? ": not made. " + result.error : "";
            console.answer(result.match.file() + " is " + result.match.number() + state);
            if (result.outcome != null) {
                result.outcome.concerns().stream()
                        .filter(concern -> !shared.contains(concern))
                        .forEach(concern -> console.answer("  - " + concern));
            }
        }
        if (!shared.isEmpty()) {
            console.answer("For every model that was made:");
            shared.forEach(concern -> console.answer("  - " + concern));
        }
        problems.forEach(console::answer);
        console.say(Wording.count(results.size(), "file") + " matched."
                + (out == null ? " Add --out to make the models." : " The results are in " + out + "."));
    }

    /** What is wrong with all of several models, such as missing rights, is said once. */
    public static List<String> sharedBy(List<Outcome> made) {
        return made.size() < 2
                ? List.of()
                : made.get(0).concerns().stream()
                        .filter(concern ->
                                made.stream().allMatch(each -> each.concerns().contains(concern)))
                        .toList();
    }

    private void write(Result result, JsonGenerator answer) {
        answer.writeStartObject()
                .writeStringProperty("file", result.match.file())
                .writeStringProperty("id", result.match.number());
        if (result.outcome != null && out != null) {
            writeOutcome(answer, result.outcome, out.resolve(result.match.label()));
        } else if (result.error != null) {
            answer.writeStringProperty("error", result.error);
        }
        answer.writeEndObject();
    }
}
