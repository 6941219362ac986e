package vantage.app.cli;

import java.util.List;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.registry.Methods;

/** The option by which a search method is picked. */
final class MethodOption {
    @Option(names = "--method", paramLabel = "NAME", description = "A search method, from: vantage library methods.")
    private String name = Methods.standard().name();

    Method method() {
        return named(name);
    }

    static Kind kind(String word) {
        List<Kind> kinds = List.of(Kind.values());
        return Spellings.typedAs(word, kinds, Kind::word)
                .orElseThrow(() -> new BadInputException("There is no kind of query named " + word + ". "
                        + Spellings.hint(word, kinds.stream().map(Kind::word).toList(), "kinds")));
    }

    static Method named(String name) {
        return Methods.named(name)
                .orElseThrow(() -> new BadInputException(
                        "There is no search method named " + name + ". To see them, run: vantage library methods"));
    }
}
