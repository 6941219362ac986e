package vantage.app.cli.keeping;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vantage.app.cli.frame.Console;
import vantage.app.keeping.Restoring;
import vantage.app.storage.Servers;

@Command(name = "restore", description = "Fills a new data folder from a backup. It never replaces other work.")
public final class RestoreCommand extends KeepingCommand {
    @Parameters(paramLabel = "BACKUP", description = "A folder of backups, for its latest, or one records-*.zip in it.")
    private Path backup = Path.of("");

    @Option(names = "--rejoin", description = "Make only a lost data folder again. Its database and file store stay.")
    private boolean rejoin;

    public RestoreCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        Servers servers = Servers.of(System.getenv());
        return answer(
                rejoin
                        ? Restoring.rejoin(backup, data(), servers, KeepingCommand::start)
                        : Restoring.restore(backup, data(), servers, KeepingCommand::start));
    }
}
