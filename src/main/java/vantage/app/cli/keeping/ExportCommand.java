package vantage.app.cli.keeping;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Content;
import vantage.app.files.Json;
import vantage.app.harvest.export.Exporting;
import vantage.app.harvest.export.Exports;
import vantage.app.harvest.export.Parcel;
import vantage.app.publication.Publications;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;

@Command(
        name = "export",
        description =
                "Writes a ZIP for Europeana, or a BagIt package for an archive, or a list for the collection system.")
public final class ExportCommand extends Subcommand {
    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the files.")
    private Path out = Path.of("");

    @Option(names = "--campaign", paramLabel = "NAME", description = "Only this campaign's objects.")
    private String campaign = "";

    @Option(
            names = "--files",
            split = ",",
            paramLabel = "WHAT",
            description = "Any of europeana (the default), archive and list. The last two include what is not public.")
    private Set<Parcel> wanted = EnumSet.noneOf(Parcel.class);

    public ExportCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        if (!DataFolder.isAt(data())) {
            throw new BadInputException(
                    "There is nothing to export in " + data() + ". Name the data folder with --data.");
        }
        Set<Parcel> parcels = wanted.isEmpty() ? EnumSet.of(Parcel.EUROPEANA) : wanted;
        Map<Parcel, Integer> counts = new EnumMap<>(Parcel.class);
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.READING);
                OutFolder folder = OutFolder.open(
                        out, parcels.stream().map(Parcel::fileName).toList());
                ConfigurableApplicationContext application = Beans.start(data, Exporting.class)) {
            Exports exports = application.getBean(Exports.class);
            Map<String, Content> files = new LinkedHashMap<>();
            for (Parcel parcel : parcels) {
                counts.put(parcel, exports.count(parcel, campaign));
                files.put(parcel.fileName(), stream -> exports.write(parcel, campaign, stream));
            }
            folder.write(files);
            if (application.getBean(Publications.class).settings().local()) {
                console.say("The public address leads only to this computer, so nobody else can follow the links.");
            }
        }
        answer(counts);
        return counts.containsValue(0) ? ExitStatus.LOOK : ExitStatus.DONE;
    }

    private void answer(Map<Parcel, Integer> counts) {
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeArrayPropertyStart("files");
                counts.forEach((parcel, count) -> answer.writeStartObject()
                        .writeStringProperty(
                                "file", out.resolve(parcel.fileName()).toString())
                        .writeNumberProperty("objects", count)
                        .writeEndObject());
                answer.writeEndArray();
            });
        } else {
            counts.forEach((parcel, count) ->
                    console.answer(out.resolve(parcel.fileName()) + ": " + Wording.count(count, "object")));
        }
        if (counts.containsValue(0)) {
            console.say(
                    "An object is archived once a registrar has approved it, and goes to Europeana while it is public.");
        }
    }
}
