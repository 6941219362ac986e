package vantage.app.intake;

import java.nio.file.Path;
import vantage.app.files.Content;
import vantage.sensor.read.Unzipped;

/**
 * A file that was found readable: one of scans, or one that belongs with them.
 *
 * @param name for a member of a ZIP, such as {@code views.zip/front.ply}
 * @param source where its owner keeps it, or the ZIP that holds it
 */
public record SubmittedScan(String name, String sha256, Path source) {
    /** Its bytes as they are now, which may no longer have the hash. */
    public Content content() {
        String zip = source.getFileName() + "/";
        int at = Unzipped.isZip(source.toString()) ? name.indexOf(zip) : -1;
        return at < 0 ? Content.ofFile(source) : out -> Unzipped.copy(source, name.substring(at + zip.length()), out);
    }
}
