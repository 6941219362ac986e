package vantage.app.cli.capture;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.intake.Units;
import vantage.sensor.rig.FolderRig;
import vantage.sensor.rig.FolderWatch;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.HandRig;
import vantage.sensor.rig.RigDriver;

/** The options that describe a rig which is worked by hand. */
final class HandOptions {
    @Option(
            names = "--width",
            paramLabel = "LENGTH",
            description = "The object's greatest width. --watch needs it, the next two and --units, or a rig.json.")
    private @Nullable Double width;

    @Option(names = "--height", paramLabel = "LENGTH", description = "The object's height as it stands.")
    private @Nullable Double height;

    @Option(names = "--distance", paramLabel = "LENGTH", description = "From the scanner to the middle of the object.")
    private @Nullable Double distance;

    RigDriver open(Path folder, @Nullable Units units, boolean turntable, Console console) throws IOException {
        var keyboard = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
        return new FolderRig(
                folder,
                greeting(folder, units, turntable),
                keyboard,
                line -> console.say("    " + line),
                FolderWatch.QUIET);
    }

    private Greeting greeting(Path folder, @Nullable Units units, boolean turntable) throws IOException {
        if (width != null && height != null && distance != null && units != null) {
            return HandRig.usual(distance, units.symbol(), turntable).around(width, height);
        }
        if (width == null && height == null && distance == null && Files.isRegularFile(folder.resolve(HandRig.FILE))) {
            return HandRig.describedIn(folder.resolve(HandRig.FILE));
        }
        throw new BadInputException(
                "To guide you, Vantage needs all of --width, --height, --distance and --units, or else a "
                        + HandRig.FILE + " in " + folder + ".");
    }
}
