package vantage.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import vantage.app.storage.DataFolder;

@Command(name = "serve", description = "Runs the web service until it is stopped.")
final class ServeCommand extends Subcommand {
    @Mixin
    private Serving serving = new Serving();

    ServeCommand(Console console) {
        super(console);
    }

    @Override
    int run() {
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.WORK)) {
            return serving.serve(data, service -> {}, console, json);
        }
    }
}
