package vantage.app.cli.library;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.app.library.Catalogue;
import vantage.app.library.Library;
import vantage.app.library.LibraryModel;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.registry.Methods;

@Command(name = "library", description = "Keeps the models that searches and guided capture draw on.")
public final class LibraryCommand {
    private LibraryCommand() {}

    public static CommandLine withSubcommands(Console console) {
        return new CommandLine(new LibraryCommand())
                .addSubcommand(new LibraryAddCommand(console))
                .addSubcommand(new ListModels(console))
                .addSubcommand(new Remove(console))
                .addSubcommand(new ListMethods(console))
                .addSubcommand(new LibraryEvaluateCommand(console));
    }

    @Command(name = "list", description = "Lists the models in the library, with their types.")
    private static final class ListModels extends Subcommand {
        ListModels(Console console) {
            super(console);
        }

        @Override
        protected int run() throws IOException {
            DataFolder.check(data());
            Catalogue catalogue = new Library(data()).catalogue();
            if (json) {
                Json.writeObject(
                        console.answers(),
                        answer -> catalogue.writeProperties(answer.writeStringProperty("state", catalogue.state())));
            } else {
                catalogue.models().forEach(model -> console.answer(label(model.name(), model.type())));
                console.say(holds(catalogue));
            }
            return ExitStatus.DONE;
        }
    }

    @Command(name = "remove", description = "Takes models out of the library. Your own files are not touched.")
    private static final class Remove extends Subcommand {
        @Parameters(arity = "1..*", paramLabel = "NAME", description = "A name, as vantage library list gives it.")
        private List<String> names = List.of();

        Remove(Console console) {
            super(console);
        }

        @Override
        protected int run() throws IOException {
            DataFolder.claim(data());
            var library = new Library(data());
            List<LibraryModel> gone = library.remove(names);
            Catalogue catalogue = library.catalogue();
            if (json) {
                Json.writeObject(console.answers(), answer -> {
                    answer.writeStringProperty("state", catalogue.state()).writeArrayPropertyStart("removed");
                    gone.forEach(model -> answer.writeString(model.name()));
                    answer.writeEndArray();
                });
            } else {
                console.answer("Removed " + Wording.count(gone.size(), "model") + ". " + holds(catalogue));
            }
            return ExitStatus.DONE;
        }
    }

    @Command(name = "methods", description = "Lists the search methods, the default first.")
    private static final class ListMethods extends Subcommand {
        ListMethods(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            if (json) {
                Json.writeObject(console.answers(), answer -> {
                    answer.writeArrayPropertyStart("methods");
                    for (Method method : Methods.all()) {
                        answer.writeStartObject()
                                .writeStringProperty("name", method.name())
                                .writeArrayPropertyStart("queries");
                        media(method).forEach(answer::writeString);
                        answer.writeEndArray().writeEndObject();
                    }
                    answer.writeEndArray();
                });
            } else {
                Methods.all()
                        .forEach(method -> console.answer(
                                method.name() + ": searches with a " + String.join(" or a ", media(method))));
            }
            return ExitStatus.DONE;
        }
    }

    private static List<String> media(Method method) {
        return method.kinds().stream().sorted().map(Kind::medium).distinct().toList();
    }

    static String label(String name, String type) {
        return type.isEmpty() ? name : name + " (" + type + ")";
    }

    static String holds(Catalogue catalogue) {
        return "The library holds " + Wording.count(catalogue.models().size(), "model") + ".";
    }
}
