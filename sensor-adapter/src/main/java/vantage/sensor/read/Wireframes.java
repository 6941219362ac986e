package vantage.sensor.read;

import java.nio.file.Path;
import java.util.Optional;
import vantage.engine.retrieve.Wireframe;

/** Reads curves in space, to search with: the lines of an OBJ file, or the edges of a PLY file. */
public final class Wireframes {
    private Wireframes() {}

    /**
     * Empty for any other format, and for a file that has faces or has no lines.
     *
     * @throws BadScanException if the file is missing or damaged
     */
    public static Optional<Wireframe> read(Path file, String name) {
        Source source = Source.ofStored(file, name);
        return Format.of(name)
                .filter(format -> format.name().equals("OBJ") || (format.name().equals("PLY") && listsEdges(source)))
                .flatMap(format -> ScanFiles.opened(source, input -> {
                    var contents = new Contents(input, format.name(), scan -> {});
                    format.reader().read(input, contents);
                    return contents.wireframe();
                }));
    }

    /** Saves reading a large scan twice. */
    private static boolean listsEdges(Source ply) {
        return ScanFiles.opened(
                ply,
                input -> PlyHeader.read(input, new Contents(input, "PLY", scan -> {})).elements().stream()
                        .anyMatch(element -> element.name().equals("edge") && element.count() > 0));
    }
}
