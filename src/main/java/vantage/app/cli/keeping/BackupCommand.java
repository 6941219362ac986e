package vantage.app.cli.keeping;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import vantage.app.cli.frame.Console;
import vantage.app.keeping.Petition;

@Command(
        name = "backup",
        description = "Copies the records and every new file to a folder. The service may be running.")
public final class BackupCommand extends KeepingCommand {
    @Parameters(paramLabel = "FOLDER", description = "A new folder, or one of earlier backups.")
    private Path folder = Path.of("");

    public BackupCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException, InterruptedException {
        return answer(run(Petition.Kind.BACK_UP, folder));
    }
}
