package vantage.app.cli.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.cli.frame.WarmUp;
import vantage.app.files.Json;
import vantage.app.library.Answer;
import vantage.app.library.Catalogue;
import vantage.app.library.Finder;
import vantage.app.library.Inquiry;
import vantage.app.library.Library;
import vantage.app.library.Snapshot;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Overlay;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.search.QueryKind;
import vantage.rules.search.Resemblance;
import vantage.rules.search.RouteRules;
import vantage.rules.search.SearchRules;
import vantage.rules.search.Suggestion;

@Command(
        name = "search",
        description = "Finds the library's models that are most like a scan, a sherd, a model or a drawing.")
public final class SearchCommand extends Subcommand {
    /** So many queries are held in memory at once. */
    private static final int BATCH = 16;

    @Parameters(
            arity = "1..*",
            paramLabel = "QUERY",
            description = "A scan, sherd, model, drawing or wireframe, in any pose and any units.")
    private List<String> files = List.of();

    @Option(names = "--top", paramLabel = "K", description = "How many matches to give for each (default: 5).")
    private int top = 5;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "A method to use instead of the one that the rules pick.")
    private @Nullable String method;

    @Option(names = "--kind", paramLabel = "KIND", description = "What the queries are, such as sherd, if you know.")
    private @Nullable String kind;

    public SearchCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        if (top < 1) {
            throw new BadInputException("--top must be 1 or more, but is " + top + ".");
        }
        var wish = new Finder.Wish(
                top, kind == null ? null : MethodOption.kind(kind), method == null ? null : MethodOption.named(method));
        DataFolder.check(data());
        WarmUp.start(() -> RouteRules.STANDARD.route(QueryKind.SCAN));
        var library = new Library(data());
        Catalogue catalogue = library.catalogue();
        if (catalogue.models().isEmpty()) {
            console.say("The library in " + data() + " is empty. Fill it with: vantage library add FOLDER");
        }
        List<Answer> answers = new ArrayList<>();
        try (Workers workers = Workers.onEveryCore()) {
            var finder = new Finder(wanted -> warned(library.snapshot(wanted, workers)), wish, workers);
            for (int from = 0; from < files.size(); from += BATCH) {
                answers.addAll(finder.answer(files.subList(from, Math.min(files.size(), from + BATCH)).stream()
                        .<Supplier<Inquiry>>map(file -> () -> Inquiry.ofFile(Path.of(file), file, workers))
                        .toList()));
            }
        }
        report(answers, catalogue);
        return answers.stream().allMatch(Answer.Found.class::isInstance) ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }

    private Snapshot warned(Snapshot library) {
        if (library.unindexed() > 0) {
            console.say("The index lacks " + Wording.count(library.unindexed(), "model")
                    + ", which slows each search. Mend it with: vantage library add --method "
                    + library.method().name());
        }
        return library;
    }

    private void report(List<Answer> answers, Catalogue catalogue) {
        for (int k = 0; k < files.size(); k++) {
            if (answers.get(k) instanceof Answer.Refused refused) {
                console.say(refused.reason());
            } else if (!json && answers.get(k) instanceof Answer.Found found) {
                tell(files.get(k), found);
            }
        }
        if (json) {
            Json.writeObject(console.answers(), out -> {
                out.writeStringProperty("library", catalogue.state()).writeArrayPropertyStart("queries");
                IntStream.range(0, files.size()).forEach(k -> write(files.get(k), answers.get(k), out));
                out.writeEndArray();
            });
        }
    }

    private void tell(String file, Answer.Found found) {
        Ruling<Resemblance> resemblance = found.reading().resemblance();
        Ruling<Suggestion> suggestion = found.reading().suggestion();
        console.answer(file + ", taken for a " + found.kind().word().replace('-', ' ') + ": " + resemblance.outcome()
                + ". " + resemblance.reason());
        if (!found.kindDoubt().isEmpty()) {
            console.answer("  " + found.kindDoubt() + " The option is --kind sherd.");
        }
        if (!suggestion.value().type().isEmpty()) {
            console.answer("  Suggested type: " + suggestion.outcome() + ". " + suggestion.reason());
        }
        for (Match match : found.best(top)) {
            console.answer(String.format(
                    Locale.ROOT,
                    "  %.2f  %s",
                    match.score(),
                    LibraryCommand.label(match.name(), found.library().typeOf(match))));
        }
    }

    private void write(String file, Answer answer, JsonGenerator out) {
        out.writeStartObject().writeStringProperty("file", file);
        if (answer instanceof Answer.Refused refused) {
            out.writeStringProperty("error", refused.reason()).writeArrayPropertyStart("matches");
        } else if (answer instanceof Answer.Found found) {
            out.writeStringProperty("kind", found.kind().word())
                    .writeStringProperty("kindReason", found.kindReason())
                    .writeStringProperty("kindDoubt", found.kindDoubt())
                    .writeStringProperty("method", found.library().method().name());
            write(found.reading(), out);
            out.writeArrayPropertyStart("matches");
            found.best(top).forEach(match -> write(match, found.library().typeOf(match), out));
        }
        out.writeEndArray().writeEndObject();
    }

    private static void write(SearchRules.Reading reading, JsonGenerator out) {
        Suggestion suggestion = reading.suggestion().value();
        out.writeStringProperty(
                        "resemblance",
                        reading.resemblance()
                                .value()
                                .name()
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-'))
                .writeStringProperty("reason", reading.resemblance().reason())
                .writeStringProperty("type", suggestion.type())
                .writeNumberProperty("confidence", suggestion.confidence())
                .writeStringProperty("typeReason", reading.suggestion().reason());
    }

    private static void write(Match match, String type, JsonGenerator out) {
        out.writeStartObject()
                .writeStringProperty("name", match.name())
                .writeStringProperty("type", type)
                .writeNumberProperty("score", match.score());
        Overlay overlay = match.overlay();
        if (overlay == null) {
            out.writeNullProperty("pose");
        } else {
            out.writeNumberProperty("stretch", overlay.stretch()).writeArrayPropertyStart("pose");
            Stream.of(overlay.queryFromModel()).forEach(row -> out.writeArray(row, 0, row.length));
            out.writeEndArray();
        }
        out.writeEndObject();
    }
}
