package vantage.app.cli.library;

import java.util.List;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.registry.Methods;

/** Reads the values of the options by which a search method or a kind of query is named. */
final class MethodOption {
    private MethodOption() {}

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
