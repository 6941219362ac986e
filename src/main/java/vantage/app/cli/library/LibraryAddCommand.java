package vantage.app.cli.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.app.library.Admission;
import vantage.app.library.Catalogue;
import vantage.app.library.Finder;
import vantage.app.library.Library;
import vantage.app.library.ModelFiles;
import vantage.app.library.Offer;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.engine.retrieve.Method;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

@Command(name = "add", description = "Adds models to the library. With no PATH, it only mends the index.")
final class LibraryAddCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "A mesh, or a folder of them. A model's name is its file's stem.")
    private List<Path> paths = List.of();

    @Option(names = "--name", paramLabel = "NAME", description = "Another name for one model, such as a master.ply.")
    private @Nullable String name;

    @Option(names = "--type", paramLabel = "TYPE", description = "What kind of object they all are, such as amphora.")
    private String type = "";

    @Option(names = "--type-from-folder", description = "Take each model's type from the name of the folder it is in.")
    private boolean typeFromFolder;

    @Option(names = "--replace", description = "Let a different model take over a name that is in use.")
    private boolean replace;

    @Option(names = "--method", split = ",", paramLabel = "NAME", description = "Index for these methods too.")
    private List<String> methodNames = List.of();

    LibraryAddCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        List<Method> methods = Stream.concat(
                        Finder.defaults().stream(), methodNames.stream().map(MethodOption::named))
                .toList();
        List<Offer> offers = offers();
        DataFolder.claim(data());
        var library = new Library(data());
        List<Admission> admissions;
        try (Workers workers = Workers.onEveryCore();
                StepDisplay display = new StepDisplay(console)) {
            Progress progress = display.begin("Index " + Wording.count(offers.size(), "model"));
            admissions = library.add(offers, methods, replace, workers, progress);
            display.end();
        }
        List<Admission> refused = admissions.stream()
                .filter(admission -> admission.result() == Admission.Result.REFUSED)
                .toList();
        refused.forEach(admission -> console.say(admission.reason()));
        answer(admissions, library.catalogue());
        if (refused.isEmpty()) {
            return ExitStatus.DONE;
        }
        return refused.size() == admissions.size() ? ExitStatus.BAD_INPUT : ExitStatus.LOOK;
    }

    private List<Offer> offers() {
        if (typeFromFolder && !type.isEmpty()) {
            throw new BadInputException("Give either --type or --type-from-folder, but not both.");
        }
        ModelFiles found = ModelFiles.under(paths);
        if (!found.passedOver().isEmpty()) {
            console.say("Passed over " + Wording.count(found.passedOver().size(), "file")
                    + " of a kind that cannot be read, such as "
                    + found.passedOver().get(0) + ".");
        }
        if (found.files().isEmpty() && !paths.isEmpty()) {
            throw new BadInputException("No model was found in " + paths.get(0) + ". Save the models as PLY or OBJ.");
        }
        if (name != null && (name.isBlank() || found.files().size() != 1)) {
            throw new BadInputException(
                    "--name gives a name to one model, so give one file and a name that is not blank.");
        }
        return found.files().stream()
                .map(file -> Offer.ofFile(file, typeFromFolder ? Offer.folderOf(file) : type))
                .map(offer -> name == null ? offer : offer.named(name))
                .toList();
    }

    private void answer(List<Admission> admissions, Catalogue catalogue) {
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeStringProperty("state", catalogue.state()).writeArrayPropertyStart("files");
                admissions.forEach(admission -> write(admission, answer));
                answer.writeEndArray();
            });
            return;
        }
        admissions.stream()
                .collect(Collectors.groupingBy(Admission::result, TreeMap::new, Collectors.counting()))
                .forEach((result, count) -> console.answer(Wording.count(count, "model") + " " + word(result) + "."));
        console.answer(LibraryCommand.holds(catalogue));
    }

    private static void write(Admission admission, JsonGenerator answer) {
        answer.writeStartObject()
                .writeStringProperty("file", admission.source())
                .writeStringProperty("name", admission.name())
                .writeStringProperty("result", word(admission.result()));
        if (!admission.reason().isEmpty()) {
            answer.writeStringProperty("error", admission.reason());
        }
        answer.writeEndObject();
    }

    private static String word(Admission.Result result) {
        return result.name().toLowerCase(Locale.ROOT);
    }
}
