package vantage.app.capture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import vantage.app.BadInputException;
import vantage.app.capture.account.View;
import vantage.app.files.Durable;
import vantage.app.storage.FileStore;
import vantage.engine.cloud.PointCloud;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigException;

/** Keeps the scans of one rig in the file store, and gives back their points. */
public record ScanStore(FileStore files, String units) {
    /** A scan that was just stored. */
    public record Kept(View.StoredScan scan, PointCloud points) {}

    /**
     * Rigs reuse names, so the scan is named after its view, which counts from 1.
     *
     * @throws RigException if it cannot be used; it is then not stored
     */
    public Kept keep(int number, Reply.Scanned given) {
        List<PointCloud> read = new ArrayList<>();
        FileStore.Stored stored = files.putMade(part -> {
            Durable.write(part, given.bytes()::writeTo);
            read.add(checked(part, given.name(), number));
        });
        String name = String.format(
                Locale.ROOT,
                "view-%03d%s",
                number,
                given.name().substring(given.name().lastIndexOf('.')));
        return new Kept(new View.StoredScan(name, stored.sha256(), given.roughRigFromCamera()), read.get(0));
    }

    PointCloud points(View.StoredScan scan) {
        if (!files.isIntact(scan.sha256())) {
            throw new BadInputException("The data folder's copy of " + scan.name()
                    + " is missing or damaged. Have the disk checked, then begin the capture afresh.");
        }
        return ScanFiles.read(files.pathOf(scan.sha256()), scan.name()).points();
    }

    private PointCloud checked(Path file, String name, int number) {
        ScanFile read;
        try {
            read = ScanFiles.read(file, name);
        } catch (BadScanException e) {
            throw new RigException("The scan for view " + number + " cannot be used. " + e.getMessage(), e);
        }
        if (read.units() != null && !read.units().equals(units)) {
            throw new RigException(name + " states that its units are " + read.units() + ", but the rig's are " + units
                    + ". Make the two agree.");
        }
        return read.points();
    }
}
