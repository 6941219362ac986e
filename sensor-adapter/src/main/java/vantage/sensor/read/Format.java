package vantage.sensor.read;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A format of scans. To add one, write its reader and list it here.
 *
 * @param name as people call it
 */
record Format(String name, String mediaType, Reader reader, List<String> endings) {
    static final List<Format> ALL = List.of(
            new Format("PLY", "application/ply", PlyReader::read, List.of(".ply")),
            new Format("OBJ", "model/obj", ObjReader::read, List.of(".obj")),
            new Format("XYZ", "text/plain", XyzReader::read, List.of(".xyz", ".xyzn", ".xyzrgb", ".asc")),
            new Format("STL", "model/stl", StlReader::read, List.of(".stl")),
            new Format("OFF", "text/plain", OffReader::read, List.of(".off")),
            new Format("glTF", "model/gltf+json", GltfReader::read, List.of(".gltf")),
            new Format("GLB", "model/gltf-binary", GltfReader::read, List.of(".glb")),
            new Format("PCD", "application/octet-stream", PcdReader::read, List.of(".pcd")),
            new Format("PTS", "text/plain", XyzReader::readPts, List.of(".pts")),
            new Format("PTX", "text/plain", PtxReader::read, List.of(".ptx")),
            new Format("LAS", "application/vnd.las", LasReader::read, List.of(".las")),
            new Format("LAZ", "application/vnd.laszip", LasReader::read, List.of(".laz")),
            new Format("E57", "model/e57", E57Reader::read, List.of(".e57")));

    /**
     * Puts what a file holds into the contents. A reader of several scans, or of a sequence of frames, ends each with
     * {@link Contents#endScan}; one that needs other files gets them from {@link Source#companion}.
     */
    @FunctionalInterface
    interface Reader {
        void read(Input input, Contents contents) throws IOException;
    }

    static Optional<Format> of(String fileName) {
        String ending =
                fileName.substring(Math.max(0, fileName.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        return ALL.stream().filter(format -> format.endings.contains(ending)).findFirst();
    }
}
