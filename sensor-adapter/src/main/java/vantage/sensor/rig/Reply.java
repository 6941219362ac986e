package vantage.sensor.rig;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;

/** What came of asking for a view. */
public sealed interface Reply {
    /**
     * A scan in the camera's frame.
     *
     * @param name a file name, whose ending gives the format
     * @param roughRigFromCamera null if the rig cannot say
     */
    record Scanned(String name, Bytes bytes, @Nullable Pose roughRigFromCamera) implements Reply {
        public static Scanned in(Path file, @Nullable Pose roughRigFromCamera) {
            return new Scanned(String.valueOf(file.getFileName()), out -> Files.copy(file, out), roughRigFromCamera);
        }
    }

    /** The view cannot be taken. */
    record Blocked(String reason) implements Reply {}

    /** The contents of a scan's file, to be fetched before the next view is asked for. */
    @FunctionalInterface
    interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }
}
