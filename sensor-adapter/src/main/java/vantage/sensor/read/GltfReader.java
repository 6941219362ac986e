package vantage.sensor.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.sensor.read.GltfFile.Entry;

/** Reads the scene of a glTF 2 or GLB file as one mesh, with each node in its place. */
final class GltfReader {
    /** Extensions that change how a surface shines, or that we follow. Any other may change what the numbers mean. */
    private static final String HARMLESS =
            "KHR_materials_\\w+|KHR_lights_punctual|KHR_mesh_quantization|(KHR|EXT)_texture_\\w+";

    /** A node to visit. Its parent's matrix may scale and mirror, which a {@link Pose} applies and chains as well. */
    private record Visit(JsonNode number, Pose sceneFromParent) {}

    private GltfReader() {}

    static void read(Input input, Contents contents) throws IOException {
        var file = new GltfFile(input, contents.room());
        checkReadable(file.root());
        String claimed = file.root().get("asset").path("extras").path("units").asString("");
        contents.unitsAre(claimed.equals(ScanFile.UNSCALED) ? claimed : "m");
        var meshes = new GltfMeshes(file, contents);
        Deque<Visit> toVisit = new ArrayDeque<>();
        JsonNode scene = file.root().get("scenes").path(file.root().size("scene"));
        scene.path("nodes").forEach(node -> toVisit.add(new Visit(node, Pose.IDENTITY)));
        Set<Integer> seen = new HashSet<>();
        while (!toVisit.isEmpty()) {
            Visit visit = toVisit.remove();
            Entry node = file.entry("nodes", visit.number());
            if (!seen.add(node.number())) {
                throw node.damaged("it stands in the scene twice, or within itself");
            }
            Pose sceneFromNode = visit.sceneFromParent().times(parentFromNode(node));
            if (node.json().has("mesh")) {
                meshes.add(file.entry("meshes", node.get("mesh")), sceneFromNode);
            }
            node.get("children").forEach(child -> toVisit.add(new Visit(child, sceneFromNode)));
        }
        meshes.finish();
    }

    private static void checkReadable(Entry root) {
        if (!root.get("asset").path("version").asString("").startsWith("2.")) {
            throw new BadScanException(
                    root.where(), "the file is not glTF of version 2", BadScanException.NOT_CONVERTED);
        }
        for (JsonNode extension : root.get("extensionsRequired")) {
            if (!extension.asString("").matches(HARMLESS)) {
                throw new BadScanException(
                        root.where(),
                        "the file needs the extension " + Fields.quoted(extension.asString("")),
                        "Export the model without compression.");
            }
        }
    }

    private static Pose parentFromNode(Entry node) {
        JsonNode matrix = node.get("matrix");
        if (matrix.isArray()) {
            double[][] rows = new double[3][4];
            for (int at = 0; at < 12; at++) {
                rows[at % 3][at / 3] = matrix.path(4 * (at / 3) + at % 3).asDouble(Double.NaN);
            }
            return Pose.ofRows(rows);
        }
        Vec3 scale = vector(node.get("scale"), 1);
        JsonNode turn = node.get("rotation");
        return StoredPoses.of(turn.path(3).asDouble(1), vector(turn, 0), vector(node.get("translation"), 0))
                .times(new Pose(Vec3.X.times(scale.x()), Vec3.Y.times(scale.y()), Vec3.Z.times(scale.z()), Vec3.ZERO));
    }

    private static Vec3 vector(JsonNode list, double otherwise) {
        return new Vec3(
                list.path(0).asDouble(otherwise),
                list.path(1).asDouble(otherwise),
                list.path(2).asDouble(otherwise));
    }
}
