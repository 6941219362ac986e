package vantage.sensor.read;

import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import vantage.engine.image.Srgb;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.texture.Material;
import vantage.sensor.read.GltfFile.Entry;
import vantage.sensor.read.GltfMaterials.Mapping;

/** Gathers the points and triangles of a glTF file's meshes. Lines, skins and morph targets are passed over. */
final class GltfMeshes {
    private final GltfFile file;
    private final Contents contents;
    private final GltfMaterials materials;
    private final Triple positions = new Triple();
    private final Triple normals = new Triple();
    private final Triple colours = new Triple();
    private final Column filled = new Column();
    private boolean anyNormals;
    private boolean anyColours;

    /** Where some points lie among all that have been read. */
    private record Run(int first, int count) {}

    GltfMeshes(GltfFile file, Contents contents) {
        this.file = file;
        this.contents = contents;
        materials = new GltfMaterials(file, contents);
    }

    /** Primitives that differ only in their material often share their points. */
    void add(Entry mesh, Pose sceneFromMesh) throws IOException {
        Map<JsonNode, Run> runs = new HashMap<>();
        for (JsonNode primitive : mesh.get("primitives")) {
            contents.room().reservePoints(1); // so that empty ones cannot be repeated without end
            int mode = primitive.path("mode").asInt(GltfConstants.GL_TRIANGLES);
            boolean surface = mode >= GltfConstants.GL_TRIANGLES && mode <= GltfConstants.GL_TRIANGLE_FAN;
            JsonNode attributes = primitive.path("attributes");
            if (attributes.has("POSITION") && (surface || mode == GltfConstants.GL_POINTS)) {
                Run run = runs.containsKey(attributes) ? runs.get(attributes) : addPoints(attributes, sceneFromMesh);
                runs.put(attributes, run);
                if (surface) {
                    addTriangles(primitive, mode, run, determinant(sceneFromMesh) < 0);
                }
            }
        }
    }

    void finish() {
        contents.putPositions(positions);
        contents.put(Channel.FILLED, filled);
        if (anyNormals) {
            contents.putNormals(normals);
        }
        if (anyColours) {
            contents.putColours(colours);
            contents.coloursAreWhole();
        }
    }

    private Run addPoints(JsonNode attributes, Pose matrix) throws IOException {
        GltfAccessor places = GltfAccessor.of(file, attributes.path("POSITION"), 3);
        var run = new Run(positions.size(), places.rows());
        contents.room().reservePoints(run.count);
        GltfAccessor directions = attribute(attributes, "NORMAL", 3, run);
        GltfAccessor lights = attribute(attributes, "COLOR_0", 3, run);
        GltfAccessor marks = attribute(attributes, "_FILLED", 1, run);
        anyNormals |= directions != null;
        anyColours |= lights != null;
        // The cofactors keep a normal upright on its surface under any scaling.
        var cofactors = new Pose(
                matrix.rowY().cross(matrix.rowZ()),
                matrix.rowZ().cross(matrix.rowX()),
                matrix.rowX().cross(matrix.rowY()),
                Vec3.ZERO);
        double side = Math.signum(determinant(matrix));
        for (int point = 0; point < run.count; point++) {
            Vec3 place = matrix.apply(places.vector(point));
            positions.add(place.x(), place.y(), place.z());
            Vec3 normal = directions == null
                    ? Vec3.ZERO
                    : cofactors.rotate(directions.vector(point)).times(side).unit();
            normals.add((float) normal.x(), (float) normal.y(), (float) normal.z());
            int colour = lights == null
                    ? Material.WHITE
                    : Srgb.colour(lights.get(point, 0), lights.get(point, 1), lights.get(point, 2));
            colours.add(colour >> 16, (colour >> 8) & 255, colour & 255);
            filled.add(marks == null ? 0 : marks.get(point, 0));
        }
        return run;
    }

    private void addTriangles(JsonNode primitive, int mode, Run run, boolean mirrored) throws IOException {
        GltfAccessor order = primitive.has("indices") ? GltfAccessor.of(file, primitive.path("indices"), 1) : null;
        Mapping mapping = primitive.has("material") ? materials.of(primitive.path("material")) : null;
        GltfAccessor places =
                mapping == null ? null : attribute(primitive.path("attributes"), mapping.attribute(), 2, run);
        int length = order == null ? run.count : order.rows();
        int[] points = new int[3];
        double[] uvs = new double[6];
        for (int k = 0; k < (mode == GltfConstants.GL_TRIANGLES ? length / 3 : length - 2); k++) {
            for (int corner = 0; corner < 3; corner++) {
                int at = placeInList(mode, k, mirrored ? 2 - corner : corner);
                points[corner] = order == null ? at : pointAt(order, at, run);
                if (mapping != null && places != null) {
                    mapping.place(places.get(points[corner], 0), places.get(points[corner], 1), uvs, corner);
                }
            }
            int triangle = contents.addTriangle(run.first + points[0], run.first + points[1], run.first + points[2]);
            if (mapping != null) {
                contents.materials().paint(triangle, mapping.material(), uvs);
            }
        }
    }

    private static int placeInList(int mode, int triangle, int corner) {
        return switch (mode) {
            case GltfConstants.GL_TRIANGLE_STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case GltfConstants.GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
            default -> 3 * triangle + corner;
        };
    }

    private static int pointAt(GltfAccessor order, int at, Run run) {
        double point = order.get(at, 0);
        if (!(point >= 0 && point < run.count)) {
            throw order.entry().damaged("a triangle uses point " + (long) point + ", but there are " + run.count);
        }
        return (int) point;
    }

    private @Nullable GltfAccessor attribute(JsonNode attributes, String name, int columns, Run run)
            throws IOException {
        return attributes.has(name)
                ? GltfAccessor.of(file, attributes.path(name), columns).forPoints(run.count)
                : null;
    }

    private static double determinant(Pose matrix) {
        return matrix.rowX().cross(matrix.rowY()).dot(matrix.rowZ());
    }
}
