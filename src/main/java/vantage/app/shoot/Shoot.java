package vantage.app.shoot;

import java.util.List;
import vantage.app.files.Sha256;
import vantage.app.production.TrayFile;
import vantage.rules.camera.Assignment;

/**
 * An object's photography as it stands.
 *
 * @param stated what a technician said, without what the inventory and the usual camera add
 * @param files the photographs in its tray
 */
public record Shoot(String number, Brief stated, Assignment assignment, List<TrayFile> files) {
    /** Differs whenever a check could. */
    public String state() {
        return Sha256.of(assignment + " " + files);
    }
}
