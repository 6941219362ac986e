package vantage.app.cli.service;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.Subcommand;
import vantage.app.cli.frame.WarmUp;
import vantage.app.files.Json;
import vantage.app.service.WorkerNode;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Servers;
import vantage.ontology.Recorder;
import vantage.rules.Rulebook;

@Command(
        name = "worker",
        description = {
            "Makes models for a service on another machine, until it is stopped.",
            "It needs the service's " + Servers.DATABASE + " and " + Servers.STORE + ". Its own data folder (default:"
                    + " vantage-worker) holds only a cache and a log."
        })
public final class WorkerCommand extends Subcommand {
    public WorkerCommand(Console console) {
        super(console);
    }

    @Override
    public Path defaultData() {
        return Path.of("vantage-worker");
    }

    @Override
    protected int run() {
        Servers servers = Servers.of(System.getenv());
        WorkerNode.check(servers);
        WarmUp.start(Rulebook::warmUp, Recorder::warmUp);
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.WORKER, servers);
                WorkerNode node = WorkerNode.start(data)) {
            Runtime.getRuntime().addShutdownHook(new Thread(node::close));
            announce(String.valueOf(servers.database()));
            throw new BadInputException(node.dismissal().join());
        }
    }

    private void announce(String database) {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        if (json) {
            Json.writeObject(
                    console.answers(),
                    answer -> answer.writeStringProperty("database", database)
                            .writeNumberProperty("memoryMegabytes", megabytes));
        } else {
            console.answer("Taking steps of up to " + megabytes + " MB from " + database + " until you press Ctrl+C.");
        }
    }
}
