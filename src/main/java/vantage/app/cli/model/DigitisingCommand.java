package vantage.app.cli.model;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Workshop;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.Subcommand;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.bench.Results;
import vantage.app.report.Wording;
import vantage.ontology.account.SourceScan;

/** A command that ends by taking a submission through the seven steps, and saying how that went. */
public abstract class DigitisingCommand extends Subcommand {
    private final Map<Key, OptionSpec> keyOptions = new EnumMap<>(Key.class);

    @Option(
            names = "--campaign",
            paramLabel = "NAME",
            description = "The campaign that approved the object (default: found by its id).")
    private @Nullable String campaign;

    protected DigitisingCommand(Console console) {
        super(console);
    }

    /** This command, with an option for each key of {@code object.yaml} that it can use. */
    public final CommandSpec withKeyOptions() {
        CommandSpec spec = CommandSpec.forAnnotatedObject(this);
        for (Key key : Stream.of(Key.values()).filter(this::reads).toList()) {
            String hyphenated = key.name().toLowerCase(Locale.ROOT).replace('_', '-');
            String[] names = Stream.of("--" + key.spelling(), "--" + hyphenated)
                    .distinct()
                    .toArray(String[]::new);
            OptionSpec option = OptionSpec.builder(names)
                    .type(String.class)
                    .paramLabel("TEXT")
                    .description(key.meaning())
                    .build();
            keyOptions.put(key, option);
            spec.addOption(option);
        }
        return spec;
    }

    /** Most commands take no photographs. */
    boolean reads(Key key) {
        return !key.isForPhotographs();
    }

    /** What was given through those options. */
    protected final Description described() {
        Map<Key, String> typed = new EnumMap<>(Key.class);
        keyOptions.forEach((key, option) -> typed.compute(key, (same, none) -> option.getValue()));
        return new Description(typed);
    }

    final @Nullable String campaign() {
        return campaign;
    }

    /** What a campaign has approved for the object, if any has. */
    protected final @Nullable Assignment assign(Workshop workshop, Description description) {
        Assignment assignment = workshop.assign(description, campaign).orElse(null);
        if (assignment != null) {
            console.say(assignment.item().id() + " is approved in the campaign " + assignment.campaign() + ", for "
                    + assignment.setUpId() + ".");
        }
        return assignment;
    }

    protected static void writeOutcome(JsonGenerator answer, Outcome outcome, Path out) {
        answer.writeStringProperty("out", out.toString())
                .writeStringProperty("report", out.resolve(Results.REPORT).toString())
                .writeNumberProperty("scans", outcome.scans())
                .writeNumberProperty("scansUsed", outcome.scansUsed())
                .writeNumberProperty("triangles", outcome.triangles())
                .writeArrayPropertyStart("concerns");
        outcome.concerns().forEach(answer::writeString);
        answer.writeEndArray();
    }

    static String scansUsed(Outcome outcome) {
        boolean mixed = outcome.sources().stream()
                        .map(SourceScan::isPhotograph)
                        .distinct()
                        .count()
                > 1;
        if (mixed) {
            return Wording.sources(
                    outcome.sources().stream().filter(SourceScan::used).toList());
        }
        return (outcome.scansUsed() < outcome.scans() ? outcome.scansUsed() + " of " : "")
                + Wording.sources(outcome.sources());
    }

    protected final void answerInWords(Outcome outcome, Path out) {
        answerInWords(outcome, scansUsed(outcome), out);
    }

    final void answerInWords(Outcome outcome, String madeFrom, Path out) {
        console.say("");
        console.answer("Made a model of " + Wording.count(outcome.triangles(), "triangle") + " from " + madeFrom + ".");
        if (!outcome.concerns().isEmpty()) {
            console.answer("\nPlease look at this before you use it:");
            outcome.concerns().forEach(concern -> console.answer("  - " + concern));
        }
        console.answer("\nOpen " + out.resolve(Results.REPORT) + " in a browser to see the model and how it was made.");
        console.answer("Beside it are " + Results.MASTER + " for the archive, " + Results.WEB_MODEL
                + " for the web, and the records for Europeana.");
    }
}
