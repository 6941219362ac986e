package vantage.app.cli.keeping;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.app.keeping.Keeper;
import vantage.app.keeping.Petition;
import vantage.app.keeping.Petitions;
import vantage.app.keeping.Report;
import vantage.app.pipeline.Pipeline;
import vantage.app.storage.DataFolder;

/** A command that backs up, restores or checks the data, and says which files are damaged. */
public abstract class KeepingCommand extends Subcommand {
    KeepingCommand(Console console) {
        super(console);
    }

    public static ConfigurableApplicationContext start(DataFolder data) {
        return Beans.start(data, Pipeline.class, Keeper.class);
    }

    /** Leaves the petition to the service, if one is running. */
    final Report run(Petition.Kind kind, @Nullable Path backups) throws IOException, InterruptedException {
        if (!DataFolder.isAt(data())) {
            throw new BadInputException(data() + " is not a data folder of Vantage. Name yours with --data.");
        }
        DataFolder.check(data());
        var petition = new Petition(
                kind, backups == null ? null : backups.toAbsolutePath().toString());
        Optional<Report> served = Petitions.ask(data(), petition);
        if (served.isPresent()) {
            return served.get();
        }
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.READING);
                ConfigurableApplicationContext beans = start(data)) {
            return petition.runBy(beans.getBean(Keeper.class));
        }
    }

    final int answer(Report report) {
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeStringProperty("summary", report.summary())
                        .writeNumberProperty("files", report.files())
                        .writeArrayPropertyStart("faults");
                report.faults().forEach(answer::writeString);
                answer.writeEndArray();
            });
        } else {
            console.answer(report.summary());
            report.faults().forEach(fault -> console.answer("  - " + fault));
        }
        return report.faults().isEmpty() ? ExitStatus.DONE : ExitStatus.LOOK;
    }
}
