package vantage.app.cli.keeping;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.keeping.Petition;
import vantage.app.keeping.Restoring;

@Command(name = "verify", description = "Checks every stored file against its hash. The service may be running.")
public final class VerifyCommand extends KeepingCommand {
    @Option(names = "--mend-from", paramLabel = "FOLDER", description = "Replace damaged files from these backups.")
    private @Nullable Path mendFrom;

    @Option(names = "--backup", paramLabel = "BACKUP", description = "Check this backup, and not the data folder.")
    private @Nullable Path backup;

    public VerifyCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException, InterruptedException {
        if (backup != null && mendFrom != null) {
            throw new BadInputException("Give --backup or --mend-from, and not both.");
        }
        return answer(backup == null ? run(Petition.Kind.VERIFY, mendFrom) : Restoring.verify(backup));
    }
}
