package vantage.app.capture.web;

import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.web.Upload;
import vantage.engine.math.Pose;
import vantage.sensor.rig.Protocol;
import vantage.sensor.rig.Reply;

/** Makes an upload into a rig's reply. Its name gives only its format, and never a path. */
final class Scans {
    private Scans() {}

    /** Takes the pose as four rows in JSON, if the rig gave one. */
    static Reply.Scanned of(Upload upload, @Nullable String pose) {
        try {
            Pose rough = pose == null ? null : Protocol.pose(pose);
            return new Reply.Scanned(upload.name(), out -> Files.copy(upload.path(), out), rough);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("The scan's pose cannot be used: " + e.getMessage() + ".", e);
        }
    }
}
