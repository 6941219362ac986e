package vantage.app.cli.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.app.validation.CheckedFile;
import vantage.app.validation.Mending;
import vantage.app.validation.Validation;
import vantage.app.validation.ValidationSummary;
import vantage.ontology.edm.EdmMender.Gaps;
import vantage.ontology.edm.Fault;
import vantage.ontology.edm.Tiers;
import vantage.ontology.edm.Verdict;

@Command(name = "validate", description = "Says whether Europeana would take EDM records, and at which tiers.")
public final class ValidateCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A record, a folder of them, or a ZIP.")
    private List<Path> inputs = List.of();

    @Option(
            names = "--fix",
            paramLabel = "DIR",
            description = "Write mended copies into this new folder, and check those.")
    private @Nullable Path copies;

    @Option(
            names = "--language",
            paramLabel = "CODE",
            description = "With --fix: the language of texts that state none.")
    private @Nullable String language;

    @Option(names = "--rights", paramLabel = "URL", description = "With --fix: the rights of records that state none.")
    private @Nullable String rights;

    @Option(
            names = "--provider",
            paramLabel = "NAME",
            description = "With --fix: the provider of records that name none.")
    private @Nullable String provider;

    public ValidateCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        var gaps = new Gaps(language, rights, provider);
        if (copies == null && !gaps.equals(Gaps.NONE)) {
            throw new BadInputException("--language, --rights and --provider change copies of the records, so they need"
                    + " --fix and a folder for the copies.");
        }
        Mending mending = copies == null ? Mending.NONE : Mending.into(copies, gaps, inputs);
        List<CheckedFile> files = new ArrayList<>();
        for (Path input : inputs) {
            files.addAll(Validation.of(input, mending));
        }
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeArrayPropertyStart("records");
                files.forEach(file -> write(answer, file));
                answer.writeEndArray();
            });
        } else {
            new ValidationSummary(files, copies).lines().forEach(console::answer);
        }
        if (files.stream().anyMatch(file -> file.verdict().tiers() == null)) {
            return ExitStatus.BAD_INPUT;
        }
        return files.stream().allMatch(file -> file.verdict().passes()) ? ExitStatus.DONE : ExitStatus.LOOK;
    }

    private static void write(JsonGenerator answer, CheckedFile file) {
        Verdict verdict = file.verdict();
        answer.writeStartObject()
                .writeStringProperty("file", file.name())
                .writeStringProperty("id", verdict.id())
                .writeBooleanProperty("valid", verdict.passes())
                .writeStringProperty(
                        "outcome",
                        verdict.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .writeArrayPropertyStart("faults");
        verdict.faults().forEach(fault -> write(answer, fault));
        answer.writeEndArray().writeArrayPropertyStart("changes");
        file.changes().forEach(answer::writeString);
        answer.writeEndArray();
        Tiers tiers = verdict.tiers();
        if (tiers != null) {
            answer.writeNumberProperty("contentTier", tiers.content())
                    .writeStringProperty("metadataTier", tiers.metadata())
                    .writeArrayPropertyStart("advice");
            tiers.advice().forEach(advice -> answer.writeString(advice.sentence()));
            answer.writeEndArray();
        }
        answer.writeEndObject();
    }

    private static void write(JsonGenerator answer, Fault fault) {
        answer.writeStartObject()
                .writeStringProperty("resource", fault.resource())
                .writeStringProperty("about", fault.about())
                .writeStringProperty("field", fault.field())
                .writeStringProperty("value", fault.value())
                .writeStringProperty("message", fault.message())
                .writeBooleanProperty("blocking", fault.blocking())
                .writeBooleanProperty("mendable", fault.mendable())
                .writeEndObject();
    }
}
