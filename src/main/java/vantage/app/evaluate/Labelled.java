package vantage.app.evaluate;

import java.nio.file.Path;
import vantage.app.files.Sha256;
import vantage.app.library.Offer;
import vantage.engine.mesh.Mesh;
import vantage.sensor.simulate.Specimen;

/** A model, and the class that somebody has put it in. */
public record Labelled(String name, String label, Path file) {
    /** Its place in a shuffle that depends on nothing but the seed and its name. */
    public long lot(long seed) {
        return Long.parseLong(Sha256.of(seed + " " + name).substring(0, 15), 16);
    }

    /** With generated paint if it has no colours of its own. */
    public Mesh mesh() {
        Mesh mesh = Offer.ofFile(file, "").measuredSurface();
        return mesh.vertices().hasColours() ? mesh : Specimen.painted(mesh, lot(0));
    }
}
