package vantage.app.cli.capture;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.ClosedByInterruptException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Folders;
import vantage.app.intake.Units;
import vantage.app.station.DrivenRig;
import vantage.app.station.Duty;
import vantage.app.station.Line;
import vantage.app.station.Spool;
import vantage.app.station.Station;
import vantage.app.station.WatchedFolder;
import vantage.engine.work.Workers;
import vantage.sensor.rig.FolderWatch;

@Command(
        name = "station",
        description = "Runs beside a scanner, and takes the views that the web service asks for.",
        footer = "%nIt signs in with a technician's API token: from --token-file, from the variable "
                + StationCommand.VARIABLE
                + ", or typed when it asks. Unless --data says otherwise, it keeps unsent scans in vantage-station.")
public final class StationCommand extends Subcommand {
    static final String VARIABLE = "VANTAGE_TOKEN";

    private static final Pattern THIS_COMPUTER =
            Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
    private static final int LONGEST_TOKEN = 1000;

    @Option(names = "--server", paramLabel = "URL", required = true, description = "The address of the service.")
    private String server = "";

    @Option(names = "--name", paramLabel = "RIG", description = "The rig's name there, if it has more than one.")
    private @Nullable String name;

    @Option(names = "--token-file", paramLabel = "FILE", description = "A file that holds the API token.")
    private @Nullable Path tokenFile;

    @Option(
            names = "--allow-http",
            description = "Send the token and the scans unencrypted, on a network that you trust.")
    private boolean allowHttp;

    @Mixin
    private RigOptions rig = new RigOptions();

    @Option(names = "--units", paramLabel = "UNITS", description = "Those of a mesh file to simulate.")
    private @Nullable String units;

    public StationCommand(Console console) {
        super(console);
    }

    @Override
    public Path defaultData() {
        return Path.of("vantage-station");
    }

    @Override
    protected int run() throws IOException {
        Path watched = rig.watched();
        Units meshUnits = units == null ? null : Units.typedAs(units, "--units");
        var line = new Line(address(), token());
        try (Workers workers = Workers.onEveryCore();
                Duty duty = watched == null
                        ? new DrivenRig(() -> rig.open(meshUnits, workers), rig.isSimulated())
                        : new WatchedFolder(watched, FolderWatch.QUIET);
                Spool spool = Spool.open(data())) {
            new Station(line, spool, duty, console::say, Station.PAUSE).serve(name);
        } catch (InterruptedException | ClosedByInterruptException stopped) {
            Thread.currentThread().interrupt();
        }
        return ExitStatus.DONE;
    }

    private URI address() {
        String form = "--server must be the service's address, such as https://vantage.museum.example.";
        URI address;
        try {
            address = URI.create(server.strip());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(form, e);
        }
        boolean plain = "http".equalsIgnoreCase(address.getScheme());
        boolean bare = address.getUserInfo() == null && address.getQuery() == null && address.getFragment() == null;
        if (address.getHost() == null || !bare || !(plain || "https".equalsIgnoreCase(address.getScheme()))) {
            throw new BadInputException(form);
        }
        if (plain && !allowHttp && !THIS_COMPUTER.matcher(address.getHost()).matches()) {
            throw new BadInputException("Over http, anyone on the network could read the token. Use the service's https"
                    + " address, or add --allow-http if you trust this network.");
        }
        return address;
    }

    /** Never an option's value, which every user of the computer could see. */
    private String token() {
        String token = Optional.ofNullable(tokenFile == null ? System.getenv(VARIABLE) : read(tokenFile))
                .or(() -> Optional.ofNullable(System.console())
                        .map(terminal -> terminal.readPassword("API token: "))
                        .map(String::new))
                .orElse("")
                .strip();
        if (!token.matches("\\p{Graph}+")) {
            throw new BadInputException(
                    "The station needs an API token, which a technician makes on their own page of the"
                            + " service. Put it, and nothing else, in a plain text file and give --token-file, or set "
                            + VARIABLE + ".");
        }
        return token;
    }

    private static String read(Path file) {
        try (var text = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .get()) {
            return new String(text.readNBytes(LONGEST_TOKEN), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new BadInputException("The token cannot be read: " + Folders.causeOf(e) + ".", e);
        }
    }
}
