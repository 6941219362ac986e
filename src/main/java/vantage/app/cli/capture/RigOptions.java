package vantage.app.cli.capture;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.intake.Units;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.rig.CommandRig;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.simulate.Form;
import vantage.sensor.simulate.ScannerProfile;
import vantage.sensor.simulate.SimulatedRig;

/** The options that say which rig takes the views. */
final class RigOptions {
    @Option(
            names = "--rig",
            paramLabel = "COMMAND",
            description = "A program that drives the scanner and speaks the rig protocol.")
    private @Nullable String command;

    @Option(
            names = "--rig-timeout",
            paramLabel = "SECONDS",
            description = "How long that program may stay silent (default: ${DEFAULT-VALUE}).")
    private int patienceSeconds = CommandRig.PATIENCE_SECONDS;

    @Option(names = "--watch", paramLabel = "FOLDER", description = "Scan by hand, and save each scan in this folder.")
    private @Nullable Path watched;

    @Option(
            names = "--simulate",
            paramLabel = "OBJECT",
            description = "Simulate a rig that scans a mesh file, or a generated jug, bowl, flask or beaker.")
    private @Nullable String simulated;

    @Option(
            names = "--scanner",
            paramLabel = "KIND",
            description = "The simulated scanner: structured-light, laser (the default) or depth-camera.")
    private String scanner = "laser";

    @Option(names = "--floating", description = "Simulate no turntable, so that nothing hides the underside.")
    private boolean floating;

    @Option(names = "--seed", paramLabel = "N", description = "Varies the generated object and the simulated noise.")
    private long seed = 1;

    /** The folder to watch, or null for a rig to {@link #open}. Refuses options that do not name just one rig. */
    @Nullable
    Path watched() {
        if (Stream.of(command, watched, simulated).filter(Objects::nonNull).count() != 1) {
            throw new BadInputException("Name one rig: --rig COMMAND, --watch FOLDER or --simulate OBJECT.");
        }
        return watched;
    }

    boolean isSimulated() {
        return simulated != null;
    }

    /** Starts the program or the simulator. {@code units} are those that the person gave, if any. */
    RigDriver open(@Nullable Units units, Workers workers) {
        if (simulated != null) {
            return simulator(simulated, units, workers);
        }
        if (patienceSeconds < 1) {
            throw new BadInputException("--rig-timeout must be at least 1 second.");
        }
        return new CommandRig(Objects.requireNonNull(command), Duration.ofSeconds(patienceSeconds));
    }

    private RigDriver simulator(String object, @Nullable Units units, Workers workers) {
        ScannerProfile profile = named(ScannerProfile.values(), scanner)
                .orElseThrow(() -> new BadInputException("--scanner must be structured-light, laser or depth-camera."));
        var support = floating ? SimulatedRig.Support.FLOATING : SimulatedRig.Support.TURNTABLE;
        Optional<Form> form = named(Form.values(), object);
        if (form.isPresent()) {
            return new SimulatedRig(
                    form.get().generate(seed), Units.MILLIMETRES.symbol(), profile, support, seed, workers);
        }
        ScanFile file = ScanFiles.read(Path.of(object));
        if (file.mesh().area() == 0) {
            throw new BadInputException(object + " has no triangles, so there is no surface to scan. Name a mesh.");
        }
        String symbol = units == null ? file.units() : units.symbol();
        if (symbol == null) {
            throw new BadInputException(
                    object + " does not state its units, and Vantage never guesses them. Give --units.");
        }
        return new SimulatedRig(file.mesh(), symbol, profile, support, seed, workers);
    }

    private static <T extends Enum<T>> Optional<T> named(T[] choices, String typed) {
        return Stream.of(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(typed.replace('-', '_')))
                .findFirst();
    }
}
