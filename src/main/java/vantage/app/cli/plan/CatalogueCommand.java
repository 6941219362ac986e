package vantage.app.cli.plan;

import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import vantage.app.catalogue.Catalogue;
import vantage.app.catalogue.Institution;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.rules.technique.equipment.SetUp;

@Command(name = "catalogue", aliases = "catalog", description = "Lists the devices that plans choose from.")
public final class CatalogueCommand extends Subcommand {
    @Option(names = "--sources", description = "Print every value of every device, with its source.")
    private boolean sources;

    @Option(
            names = "--starter",
            description = "Print a file to describe your institution in. To save it, add: > institution.yaml")
    private boolean starter;

    public CatalogueCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() {
        if (starter || sources) {
            print(starter ? InstitutionFile.starter() : Catalogue.text());
        } else {
            list(Institution.unspecified().catalogue().stream()
                    .map(each -> SetUp.alone(each.device()))
                    .toList());
        }
        return ExitStatus.DONE;
    }

    /** In UTF-8 whatever the terminal's character set, since it is meant to be saved. */
    private void print(String text) {
        if (json) {
            Json.writeObject(console.answers(), answer -> answer.writeStringProperty("text", text));
        } else {
            console.answers().writeBytes(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private void list(List<SetUp> devices) {
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeArrayPropertyStart("devices");
                devices.forEach(device -> answer.writeStartObject()
                        .writeStringProperty("id", device.id())
                        .writeStringProperty("name", device.name())
                        .writeStringProperty("technique", device.technique().spelling())
                        .writeNumberProperty("smallestMm", device.smallestMm())
                        .writeNumberProperty("largestMm", device.largestMm())
                        .writeEndObject());
                answer.writeEndArray();
            });
        } else {
            devices.forEach(device -> console.answer("%-26s %-20s %-18s %s"
                    .formatted(device.id(), device.technique().spelling(), device.range(), device.name())));
        }
    }
}
