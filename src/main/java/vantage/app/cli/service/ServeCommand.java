package vantage.app.cli.service;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.Subcommand;
import vantage.app.storage.DataFolder;

@Command(name = "serve", description = "Runs the web service until it is stopped.")
public final class ServeCommand extends Subcommand {
    @Mixin
    private Serving serving = new Serving();

    public ServeCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() {
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.WORK)) {
            return serving.serve(data, service -> {}, console, json);
        }
    }
}
