package vantage.app.library;

import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.engine.mesh.Mesh;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;

/**
 * A model that is put forward for the library. Its mesh is fetched only when its turn comes.
 *
 * @param type empty to leave it unknown, or as it was
 * @param source what to call it in messages
 */
public record Offer(String name, String type, String source, Supplier<Mesh> mesh) {
    public Offer {
        name = LibraryModel.tidy(name);
        type = LibraryModel.tidy(type);
    }

    /** A model's name is its file's stem. */
    public static Offer ofFile(Path file, String type) {
        String name = Folders.nameOf(file).replaceFirst("\\.[^.]*$", "");
        return new Offer(name, type, file.toString(), () -> {
            ScanFile read = ScanFiles.read(file, file.toString());
            return read.mesh().withVertices(read.colouredPoints());
        });
    }

    /** The name of the folder that a file is in, which may say its type. */
    public static String folderOf(Path file) {
        Path folder = file.toAbsolutePath().normalize().getParent();
        return folder == null ? "" : Folders.nameOf(folder);
    }

    public Offer named(String otherName) {
        return new Offer(otherName, type, source, mesh);
    }

    /** The triangles that were measured, and only their vertices, so that no guess feeds the next one. */
    public Mesh measuredSurface() {
        Mesh whole = mesh.get();
        int[] corners = IntStream.range(0, whole.triangleCount())
                .filter(triangle -> !whole.isTriangleFilled(triangle))
                .flatMap(triangle -> IntStream.range(0, 3).map(corner -> whole.corner(triangle, corner)))
                .toArray();
        Mesh measured = new Mesh(whole.vertices().withNormals(null), corners).withoutLooseVertices();
        if (!(measured.area() > 0)) {
            throw new BadInputException(source
                    + (whole.triangleCount() == 0
                            ? ": this holds points but no triangles. Make a model of it first, with vantage digitise."
                            : ": its triangles have no measured area. Check that it is the finished model."));
        }
        return measured;
    }
}
