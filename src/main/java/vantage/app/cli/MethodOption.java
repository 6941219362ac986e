package vantage.app.cli;

import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.registry.Methods;

/** The option by which a search method is picked. */
final class MethodOption {
    @Option(names = "--method", paramLabel = "NAME", description = "A search method, from: vantage library methods.")
    private String name = Methods.standard().name();

    Method method() {
        return Methods.named(name)
                .orElseThrow(() -> new BadInputException(
                        "There is no search method named " + name + ". To see them, run: vantage library methods"));
    }
}
